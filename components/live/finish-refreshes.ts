/**
 * Safari and Firefox cut off a page's requests as soon as a link is followed. Next answers a refresh that fails by
 * loading the page again, which would cancel the link. A `keepalive` request is not cut off, and Next has no option for it.
 */
export function finishRefreshes(): void {
  const plainFetch = window.fetch;
  window.fetch = (input, init) =>
    plainFetch(input, new Headers(init?.headers).has("rsc") ? { ...init, keepalive: true } : init);
}
