import { itsGm, itsOwner, itsOwnerOrGm, itsTable, signedIn } from "../support/things";
import { itsScene, page, route, theCampaign, theScene, OF_NOTE } from "./row";

const ITEMS = ["post", "roll", "call"];

/** A page whose query names a thing. */
function naming(name: string, parameter: string, aim: string | string[], id, more = {}) {
  return page(name, { variant: `?${parameter}`, aim, id, query: (thing) => ({ [parameter]: thing.id }), ...more });
}

const scene = { aim: "scene", marksRead: true };

export const pageRows = [
  page("/"),
  page("/sign-in"),
  page("/sign-up"),
  page("/guides/[id]", { id: () => "gm" }),
  page("/account", { who: signedIn }),
  page("/inbox", { who: signedIn }),
  page("/review", { who: signedIn }),
  page("/invites/[id]", { aim: "invitation" }),

  page("/campaigns"),
  naming("/campaigns", "after", "campaign", undefined),
  page("/campaigns/new", { who: signedIn }),
  page("/campaigns/[id]", { aim: "campaign" }),
  page("/campaigns/[id]/members", { aim: "campaign", who: itsGm }),
  page("/campaigns/[id]/settings", { aim: "campaign", who: itsGm }),
  page("/campaigns/[id]/characters/new", { aim: "campaign", who: itsTable }),
  page("/characters/[id]", { aim: "character" }),

  page("/campaigns/[id]/ledger", { aim: "campaign" }),
  naming("/campaigns/[id]/ledger", "scene", "scene", theCampaign),
  naming("/campaigns/[id]/ledger", "character", "character", theCampaign),
  ...["state=unposted", "state=pending", "state=amended", "state=void", "before=9"].map((filter) =>
    page("/campaigns/[id]/ledger", { variant: `?${filter}`, id: theCampaign, query: () => filter }),
  ),

  page("/scenes/[id]", scene),
  page("/scenes/[id]", { ...scene, variant: "?page", query: () => ({ page: "first" }) }),
  page("/scenes/[id]", { ...scene, variant: "?as", query: (_, { viewers }) => ({ as: viewers.gm.accountId }) }),
  naming("/scenes/[id]", "at", ITEMS, itsScene),
  naming("/scenes/[id]", "before", ITEMS, itsScene),
  naming("/scenes/[id]", "after", ITEMS, itsScene),
  naming("/scenes/[id]", "quote", "post", theScene),
  page("/scenes/[id]/settings", { aim: "scene", who: itsGm }),
  page("/scenes/[id]/call", { aim: "scene", who: itsGm }),
  naming("/scenes/[id]/call", "again", "call", itsScene, { who: itsGm }),

  page("/posts/[id]", { aim: "post" }),
  page("/posts/[id]/history", { aim: "post" }),
  page("/posts/[id]/edit", { aim: "post", who: itsOwner }),
  page("/posts/[id]/history", OF_NOTE),
  page("/posts/[id]/edit", { ...OF_NOTE, who: itsGm }),
  page("/posts/[id]/secrets", { aim: "post", who: itsOwnerOrGm }),
  page("/posts/[id]/review", { aim: "post", who: itsGm }),
  page("/posts/[id]/roll", { aim: "post", who: itsGm }),
  page("/rolls/[id]", { aim: "roll" }),
];

export const routeRows = [
  route("GET /images/[id]", { aim: "image" }),
  route("GET /campaigns/[id]/ledger.json", { aim: "campaign" }),
  route("GET /campaigns/[id]/ledger.json", {
    variant: "?roll",
    aim: "roll",
    id: theCampaign,
    query: ({ id }) => ({ roll: id }),
  }),
  route("GET /scenes/[id]/draft", { aim: "scene", who: itsTable }),
  route("PUT /scenes/[id]/draft", {
    aim: "scene",
    who: itsTable,
    input: () => ({
      draft: { key: "another", text: "Hm", notes: "", speaker: "none", alias: "", audience: [], privateNotes: [] },
      stamp: null,
    }),
  }),
];
