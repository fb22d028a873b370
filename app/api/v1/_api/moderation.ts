import { sendDownload } from "@/app/_web/download";
import { progressInput } from "@/lib/server/downloads/progress";
import { actOnAccount, listAccounts } from "@/lib/server/moderation/accounts";
import * as inputs from "@/lib/server/moderation/inputs";
import { readLog } from "@/lib/server/moderation/log";
import { reportPost } from "@/lib/server/moderation/report";
import { listReports } from "@/lib/server/moderation/reports";
import { createSiteInvite, getSignUps, revokeSiteInvite, setSignUps } from "@/lib/server/moderation/sign-ups";
import { restore, settleReport, takeDown } from "@/lib/server/moderation/take-down";
import { listTakedowns } from "@/lib/server/moderation/takedowns";
import { deleteAccount, deletionInput } from "@/lib/server/own-data/delete";
import { downloadOwnData } from "@/lib/server/own-data/download";
import { readCaller } from "@/lib/server/site/caller";
import { endpoint, thenAnswer } from "./endpoint";

const GET = { method: "GET", open: false } as const;

export const moderationEndpoints = [
  endpoint(
    {
      method: "POST",
      path: "/posts/{id}/reports",
      summary: "Report a post to the administrators",
      input: inputs.reportInput,
    },
    ({ viewer, id }, input) => reportPost(viewer, id, input),
  ),
  endpoint(
    {
      ...GET,
      path: "/admin/reports",
      summary: "Reports, with the texts reported (administrators)",
      input: inputs.reportsInput,
    },
    ({ viewer }, input) => listReports(viewer, input),
  ),
  endpoint(
    {
      method: "POST",
      path: "/admin/reports/{id}/settle",
      summary: "Dismiss or uphold a report (administrators)",
      input: inputs.settlementInput,
    },
    ({ viewer, id }, input) => settleReport(viewer, id, input),
  ),
  endpoint(
    { ...GET, path: "/admin/takedowns", summary: "What is taken down (administrators)", input: inputs.pageInput },
    ({ viewer }, input) => listTakedowns(viewer, input),
  ),
  endpoint(
    {
      method: "POST",
      path: "/admin/takedowns",
      summary: "Take something down (administrators)",
      input: inputs.takedownInput,
    },
    async ({ viewer }, input) => ({ id: await takeDown(viewer, input) }),
  ),
  endpoint(
    {
      method: "POST",
      path: "/admin/takedowns/{id}/restore",
      summary: "Undo a takedown (administrators)",
      input: inputs.reasonInput,
    },
    ({ viewer, id }, input) => restore(viewer, id, input),
  ),
  endpoint(
    {
      ...GET,
      path: "/admin/accounts",
      summary: "Accounts, newest first (administrators)",
      input: inputs.accountsInput,
    },
    ({ viewer }, input) => listAccounts(viewer, input),
  ),
  endpoint(
    {
      method: "POST",
      path: "/admin/accounts/{id}",
      summary: "Suspend, reinstate, appoint or demote (administrators)",
      input: inputs.accountActInput,
    },
    ({ viewer, id }, input) => actOnAccount(viewer, id, input),
  ),
  endpoint(
    { ...GET, path: "/admin/sign-ups", summary: "Who can sign up, and the invitations (administrators)" },
    ({ viewer }) => getSignUps(viewer),
  ),
  endpoint(
    {
      method: "PATCH",
      path: "/admin/sign-ups",
      summary: "Choose who can sign up (administrators)",
      input: inputs.signUpsInput,
    },
    thenAnswer((viewer, _, input) => setSignUps(viewer, input), getSignUps),
  ),
  endpoint(
    {
      method: "POST",
      path: "/admin/invites",
      summary: "Invite one person to sign up (administrators)",
      input: inputs.reasonInput,
    },
    ({ viewer }, input) => createSiteInvite(viewer, input),
  ),
  endpoint(
    {
      method: "POST",
      path: "/admin/invites/{id}/revoke",
      summary: "Revoke an invitation to sign up (administrators)",
      input: inputs.reasonInput,
    },
    ({ viewer, id }, input) => revokeSiteInvite(viewer, id, input),
  ),
  endpoint(
    {
      ...GET,
      path: "/admin/log",
      summary: "What the administrators have done (administrators)",
      input: inputs.pageInput,
    },
    ({ viewer }, input) => readLog(viewer, input),
  ),
  endpoint(
    {
      ...GET,
      path: "/account/data.zip",
      summary: "All of the caller's own data",
      input: progressInput,
      produces: "application/zip",
    },
    async ({ viewer, t }, { progress }) => sendDownload(await downloadOwnData(viewer, t), progress),
  ),
  endpoint(
    { method: "POST", path: "/account/delete", summary: "Delete the caller's account", input: deletionInput },
    ({ viewer, headers }, input) => deleteAccount(viewer, input, readCaller(headers)),
  ),
];
