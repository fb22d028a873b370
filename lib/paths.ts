/** The address of every page, for links and for the API's `url` fields. */
export const paths = {
  home: "/",
  directory: "/campaigns",
  newCampaign: "/campaigns/new",
  review: "/review",
  inbox: "/inbox",
  account: "/account",
  signIn: (next?: string): string => withNext("/sign-in", next),
  signUp: (next?: string): string => withNext("/sign-up", next),
  invite: (code: string): string => `/invites/${code}`,
  campaign: (id: string, page?: "settings" | "members" | "ledger" | "ledger.json"): string =>
    under(`/campaigns/${id}`, page),
  newCharacter: (campaignId: string): string => `/campaigns/${campaignId}/characters/new`,
  character: (id: string, page?: "sheet" | "history" | "sheet.json"): string => under(`/characters/${id}`, page),
  rules: (system: string): string => `/rules/${system}`,
  scene: (id: string, page?: "settings" | "call" | "draft" | "actions"): string => under(`/scenes/${id}`, page),
  post: (id: string, page?: "edit" | "history" | "review" | "secrets" | "roll"): string => under(`/posts/${id}`, page),
  roll: (id: string): string => `/rolls/${id}`,
  image: (id: string): string => `/images/${id}`,
  /** A scene, opened at one of its posts, rolls or calls. */
  inScene: (sceneId: string, itemId: string): string => `/scenes/${sceneId}?at=${itemId}#${anchor(itemId)}`,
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
