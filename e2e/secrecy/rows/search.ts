import { endpoint, page, theCampaign } from "./row";

const PAGE = "/campaigns/[id]/search";
const API = "GET /campaigns/{id}/search";

// Every planted word begins so.
const ANY_SECRET = "xq*";

function both(options) {
  return [page(PAGE, options), endpoint(API, options)];
}

function naming(parameter: string, aim: string | string[], q = "") {
  return both({ variant: `?${parameter}`, aim, id: theCampaign, query: ({ id }) => ({ q, [parameter]: id }) });
}

export const searchRows = [
  ...both({ aim: "campaign", query: () => ({ q: ANY_SECRET }) }),
  ...["roll", "speech"].flatMap((filter) =>
    both({ variant: `?${filter}`, id: theCampaign, query: () => ({ [filter]: "true" }) }),
  ),
  ...naming("scene", "scene"),
  ...naming("character", "character"),
  ...naming("after", ["post", "note"], ANY_SECRET),
];
