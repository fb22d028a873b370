// Shared by every bundle in the process: the API declares its routes, and the command that serves it logs them.
const shared = globalThis as { bitacoraRouteWords?: Set<string> };
const words = (shared.bitacoraRouteWords ??= new Set([""]));

const MOST_SEGMENTS = 8;

export function declareRoute(pattern: string): void {
  for (const word of pattern.split("/")) words.add(word);
}

/** An address with nothing left but the words of routes. Codes, keys, searches and even ids can all be secrets. */
export function routeOf(url: string): string {
  const [path = ""] = url.split("?", 1);
  return path
    .split("/", MOST_SEGMENTS)
    .map((segment) => (words.has(segment) ? segment : "*"))
    .join("/");
}
