import type { Viewer } from "@/lib/server/accounts/viewer";
import {
  applicationEditInput,
  applicationInput,
  apply,
  decideApplication,
  decisionInput,
  editApplication,
  withdrawApplication,
} from "@/lib/server/applications/commands";
import { type ApplicationView, getApplication, listApplications } from "@/lib/server/applications/queries";
import { setTerms } from "@/lib/server/campaigns/commands";
import { directoryInput, listDirectory } from "@/lib/server/campaigns/directory";
import { termsInput } from "@/lib/server/campaigns/inputs";
import { campaignAnswer } from "./campaigns";
import { type Endpoint, endpoint, thenAnswer } from "./endpoint";

function applicationAnswer(application: ApplicationView): object {
  const { id, applicantName, message, name, description, sheet, state, reply, revision, createdAt } = application;
  return { id, applicant: applicantName, message, name, description, sheet, state, reply, revision, createdAt };
}

async function currentApplication(viewer: Viewer, id: string): Promise<object> {
  return applicationAnswer(await getApplication(viewer, id));
}

export const recruitmentEndpoints: Endpoint[] = [
  endpoint(
    { method: "GET", path: "/campaigns", summary: "The directory of public campaigns", input: directoryInput },
    async (_, query) => {
      const { campaigns, next } = await listDirectory(query);
      return { campaigns: campaigns.map(campaignAnswer), next };
    },
  ),
  endpoint(
    {
      method: "PATCH",
      path: "/campaigns/{id}/terms",
      summary: "Set pace, open seats, rating and limits (GMs)",
      input: termsInput,
    },
    ({ viewer, id }, input) => setTerms(viewer, id, input),
  ),
  endpoint(
    {
      method: "POST",
      path: "/campaigns/{id}/applications",
      summary: "Apply, with a character",
      input: applicationInput,
    },
    async ({ viewer, id }, input) => currentApplication(viewer, await apply(viewer, id, input)),
  ),
  endpoint(
    {
      method: "GET",
      path: "/campaigns/{id}/applications",
      summary: "Your applications, or everyone's for a GM",
      open: false,
    },
    async ({ viewer, id }) => ({ applications: (await listApplications(viewer, id)).map(applicationAnswer) }),
  ),
  endpoint(
    { method: "PATCH", path: "/applications/{id}", summary: "Edit your open application", input: applicationEditInput },
    thenAnswer(editApplication, currentApplication),
  ),
  endpoint(
    { method: "POST", path: "/applications/{id}/decide", summary: "Accept or decline (GMs)", input: decisionInput },
    thenAnswer(decideApplication, currentApplication),
  ),
  endpoint(
    { method: "POST", path: "/applications/{id}/withdraw", summary: "Withdraw your application" },
    thenAnswer(withdrawApplication, currentApplication),
  ),
];
