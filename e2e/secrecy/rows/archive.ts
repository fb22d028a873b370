import { archiveFile, emptyArchive, importedTable } from "../secrets/archive";
import { itsGm, signedIn } from "../support/things";
import { action, endpoint, page, route } from "./row";

const asItsGm = { aim: ["campaign", "importedCampaign"], who: itsGm };
const unusedKey = { id: () => "a-key-that-nobody-used" };
const fileOf = (spare) => spare?.file ?? archiveFile();
const upload = { who: signedIn, spare: emptyArchive, input: fileOf };
const onAuthor = {
  ...asItsGm,
  spare: importedTable,
  input: ({ id, authorId = "nobody" }) => ({ id, authorId, role: "player" }),
};

export const archiveRows = [
  route("GET /progress/[id]", unusedKey),
  endpoint("GET /progress/{key}", unusedKey),

  page("/campaigns/[id]/export", asItsGm),
  route("GET /campaigns/[id]/archive.zip", asItsGm),
  endpoint("GET /campaigns/{id}/archive.zip", asItsGm),

  page("/campaigns/import", { who: signedIn }),
  route("PUT /campaigns/import/upload", upload),
  endpoint("POST /archives", upload),
  action("importArchiveAction", { ...upload, input: (spare) => ({ archive: fileOf(spare) }) }),

  page("/campaigns/[id]/authors", asItsGm),
  endpoint("GET /campaigns/{id}/authors", asItsGm),
  endpoint("POST /campaigns/{id}/authors/invites", onAuthor),
  endpoint("POST /campaigns/{id}/authors/claim", onAuthor),
  action("inviteAuthorAction", onAuthor),
  action("claimAuthorAction", onAuthor),
];
