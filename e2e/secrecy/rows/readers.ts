import { signedIn } from "../support/things";
import { action, endpoint, page, route, theCampaign } from "./row";

const campaign = { aim: "campaign" };
const withNotes = { ...campaign, query: () => ({ notes: "on" }) };
const itsId = ({ id }) => ({ id });
const own = { ...campaign, who: signedIn };

/** A page of the book, opened at a thing. */
function openedAt(parameter: string, aim: string, variant?: string) {
  const query = ({ id }) => ({ [parameter]: id, notes: "on" });
  return page("/campaigns/[id]/book", { variant, aim, id: theCampaign, query });
}

export const readersRows = [
  route("GET /sitemap.xml"),
  route("GET /robots.txt"),
  route("GET /manifest.webmanifest"),

  page("/campaigns/[id]/book", { ...campaign, variant: "contents" }),
  openedAt("scene", "scene"),
  openedAt("from", "post", "?from"),
  endpoint("GET /campaigns/{id}/book", campaign),
  route("PUT /posts/[id]/bookmark", { aim: "post", who: signedIn }),
  endpoint("POST /posts/{id}/bookmark", { aim: "post", who: signedIn }),
  action("keepPlaceAction", { aim: "post", who: signedIn, input: itsId }),

  route("GET /campaigns/[id]/book.epub", withNotes),
  route("GET /campaigns/[id]/book.md", withNotes),
  route("GET /campaigns/[id]/book.html", withNotes),
  endpoint("GET /campaigns/{id}/book.epub", campaign),
  endpoint("GET /campaigns/{id}/book.md", campaign),

  page("/campaigns/[id]/feed", campaign),
  route("GET /campaigns/[id]/feed.atom", campaign),
  route("GET /scenes/[id]/feed.atom", { aim: "scene" }),
  endpoint("GET /campaigns/{id}/feed.atom", campaign),
  endpoint("GET /scenes/{id}/feed.atom", { aim: "scene" }),
  endpoint("POST /campaigns/{id}/feed-key", own),
  endpoint("DELETE /campaigns/{id}/feed-key", own),
  action("createFeedKeyAction", { ...own, input: itsId }),
  action("revokeFeedKeyAction", { ...own, input: itsId }),

  route("POST /preferences"),
];
