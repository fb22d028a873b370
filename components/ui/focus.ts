/** The ids of all that holds the keyboard's focus, from the inside out. */
export function idsAroundFocus(): string[] {
  return [...document.querySelectorAll("main[id]:focus-within, main [id]:focus-within")].map(({ id }) => id).reverse();
}

/** Gives the focus to the first of these that is on the page, if it went with something that no longer is. */
export function catchFocus(ids: string[]): void {
  const place = ids.map((id) => document.getElementById(id)).find(Boolean);
  if (!place || document.activeElement !== document.body) return;
  if (place.tabIndex < 0) place.tabIndex = -1;
  place.focus({ preventScroll: true });
}
