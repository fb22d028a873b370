/** Browsers read `//host` and `/\host` as other sites, and drop tabs and newlines before they look. */
const LOCAL = /^\/(?![/\\\s])/;
const EXTERNAL = /^(?:https?:\/\/|mailto:)\S/i;

export function isLocalTarget(url: string): boolean {
  return LOCAL.test(url);
}

export function isLinkTarget(url: string): boolean {
  return isLocalTarget(url) || EXTERNAL.test(url);
}

export function uploadedImageId(url: string): string | undefined {
  return /^\/images\/([0-9a-z]{20})$/.exec(url)?.[1];
}

export function linkedPostId(url: string): string | undefined {
  return /^\/posts\/([\w-]+)(?:[?#]|$)/.exec(url)?.[1];
}
