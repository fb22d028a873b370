type CampaignPage =
  | "settings"
  | "members"
  | "handover"
  | "ledger"
  | "ledger.json"
  | "search"
  | "notifications"
  | "absence"
  | "apply"
  | "applications"
  | "book"
  | "book.epub"
  | "book.md"
  | "book.html"
  | "feed.atom"
  | "feed"
  | "export"
  | "authors"
  | "archive.zip";
type ScenePage = "settings" | "call" | "draft" | "actions" | "events" | "signal" | "waiting" | "feed.atom";
type PostPage = "edit" | "history" | "review" | "secrets" | "roll" | "report" | "bookmark";
type CharacterPage = "sheet" | "history" | "sheet.json" | "handover";

export const GUIDES = ["player", "gm"] as const;
export type Guide = (typeof GUIDES)[number];

/** The address of every page, for links and for the API's `url` fields. */
export const paths = {
  home: "/",
  directory: "/campaigns",
  newCampaign: "/campaigns/new",
  review: "/review",
  inbox: "/inbox",
  importCampaign: "/campaigns/import",
  uploadArchive: "/campaigns/import/upload",
  notification: (id: string): string => `/inbox/${id}`,
  sitemap: "/sitemap.xml",
  preferences: "/preferences",
  account: "/account",
  drafts: "/account/drafts",
  mailSettings: "/account/mail",
  ownData: "/account/data",
  ownDataFile: "/account/data.zip",
  forgotPassword: "/forgot-password",
  resetPassword: (code: string): string => `/reset-password/${code}`,
  addressConfirmed: "/confirm-address",
  confirmAddress: (code: string): string => `/confirm-address/${code}`,
  unsubscribe: (code: string, page?: "one-click"): string => under(`/unsubscribe/${code}`, page),
  admin: (page?: "accounts" | "sign-ups" | "takedowns" | "log"): string => under("/admin", page),
  progress: (key: string): string => `/progress/${key}`,
  signIn: (next?: string): string => withNext("/sign-in", next),
  signUp: (next?: string): string => withNext("/sign-up", next),
  siteInvite: (code: string): string => `/sign-up?invitation=${code}`,
  invite: (code: string): string => `/invites/${code}`,
  campaign: (id: string, page?: CampaignPage): string => under(`/campaigns/${id}`, page),
  newCharacter: (campaignId: string): string => `/campaigns/${campaignId}/characters/new`,
  character: (id: string, page?: CharacterPage): string => under(`/characters/${id}`, page),
  rules: (system: string): string => `/rules/${system}`,
  guide: (guide: Guide): string => `/guides/${guide}`,
  scene: (id: string, page?: ScenePage): string => under(`/scenes/${id}`, page),
  post: (id: string, page?: PostPage): string => under(`/posts/${id}`, page),
  note: (postId: string, id: string, page: "edit" | "history"): string => `/posts/${postId}/${page}?noteId=${id}`,
  roll: (id: string): string => `/rolls/${id}`,
  image: (id: string): string => `/images/${id}`,
  /** A scene, opened at one of its posts, rolls or calls. */
  inScene: (sceneId: string, itemId: string): string => `/scenes/${sceneId}?at=${itemId}#${anchor(itemId)}`,
  /** The same for a permalink, which does not move the reader's place. */
  glance: (sceneId: string, postId: string): string => `/scenes/${sceneId}?at=${postId}&glance=1#${anchor(postId)}`,
};

export function anchor(itemId: string): string {
  return `at-${itemId}`;
}

/** Where to go after a form, when the address came from the browser: never another site. */
export function localPath(candidate: unknown): string {
  if (typeof candidate !== "string" || !/^\/(?![/\\])[\x21-\x7e]*$/.test(candidate)) return paths.home;
  // "/.//host" names another site once a router has resolved its dots.
  return new URL(candidate, "http://localhost").pathname.startsWith("//") ? paths.home : candidate;
}

function under(base: string, page: string | undefined): string {
  return page ? `${base}/${page}` : base;
}

function withNext(path: string, next: string | undefined): string {
  return next && next !== paths.home ? `${path}?${new URLSearchParams({ next })}` : path;
}
