import type { Traffic } from "@/lib/server/site/traffic";

const API = /^\/api\/v1\/./;
const SCENE_PAGE = /^\/scenes\/([a-z0-9]+)(\?|$)/;
const ONE_CLICK = /^\/unsubscribe\/[^/]+\/one-click$/;

/** Dearer than a page, and nearly all open to guests. */
const COSTLY: [Traffic, RegExp][] = [
  ["tool", /^\/api\/v1\/(render|dice\/explain)$/],
  ["search", /\/campaigns\/.*\/search$/],
  ["ledger", /\/campaigns\/.*\/ledger(\.json)?$/],
  ["download", /\/(book\.(epub|md|html)|data\.zip)$/],
];

/** It carries its own proof, a token or a mailed code, so it may come from anywhere and gets no cookie. */
export function takesNoCookie(path: string): boolean {
  return API.test(path) || ONE_CLICK.test(path);
}

/** The limits that a request for this path counts against. */
export function trafficOf(path: string): Traffic[] {
  if (path.startsWith("/_next/static/")) return [];
  // The router decodes a path before it matches it.
  const plain = path.replace(/%([0-7][0-9a-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  return ["request", ...COSTLY.filter(([, pattern]) => pattern.test(plain)).map(([kind]) => kind)];
}

/** The scene whose page an address is. */
export function sceneIdIn(url: string): string | undefined {
  return SCENE_PAGE.exec(url)?.[1];
}
