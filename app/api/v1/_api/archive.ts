import { sendDownload } from "@/app/_web/download";
import { bytesFrom } from "@/app/_web/request-body";
import { paths } from "@/lib/paths";
import { archiveDownload } from "@/lib/server/archive/export";
import { importArchive } from "@/lib/server/archive/import";
import { progressInput, progressOf } from "@/lib/server/downloads/progress";
import { authorInput, authorInviteInput, claimAuthor, inviteAuthor, listAuthors } from "@/lib/server/invites/reclaim";
import { publicUrl } from "@/lib/server/site/settings";
import { endpoint, type Endpoint } from "./endpoint";

export const archiveEndpoints: Endpoint[] = [
  endpoint(
    {
      method: "GET",
      path: "/campaigns/{id}/archive.zip",
      open: false,
      summary: "The whole campaign, for a GM",
      input: progressInput,
      produces: "application/zip",
    },
    async ({ viewer, id }, { progress }) => sendDownload(await archiveDownload(viewer, id), progress),
  ),
  endpoint(
    {
      method: "POST",
      path: "/archives",
      summary: "Import an archive as a new campaign, with the caller as its GM",
      input: progressInput,
      upload: "application/zip",
    },
    async ({ viewer, body }, { progress }) => {
      const id = await importArchive(viewer, bytesFrom(body), progress);
      return { id, url: publicUrl(paths.campaign(id)), authors: await listAuthors(viewer, id) };
    },
  ),
  endpoint({ method: "GET", path: "/progress/{key}", summary: "How far a download or an import has got" }, ({ id }) =>
    progressOf(id),
  ),
  endpoint(
    {
      method: "GET",
      path: "/campaigns/{id}/authors",
      open: false,
      summary: "Those of an imported campaign who have yet to come back",
    },
    async ({ viewer, id }) => ({ authors: await listAuthors(viewer, id) }),
  ),
  endpoint(
    {
      method: "POST",
      path: "/campaigns/{id}/authors/invites",
      summary: "Make a link that gives an imported author's place",
      input: authorInviteInput,
    },
    ({ viewer, id }, input) => inviteAuthor(viewer, id, input),
  ),
  endpoint(
    {
      method: "POST",
      path: "/campaigns/{id}/authors/claim",
      summary: "Take an imported author's place oneself",
      input: authorInput,
    },
    ({ viewer, id }, { authorId }) => claimAuthor(viewer, id, authorId),
  ),
];
