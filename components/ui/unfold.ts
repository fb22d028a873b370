/** Opens every `<details>` that holds the element. */
export function unfoldAround(element: Element): void {
  for (let box = element.closest("details"); box; box = box.parentElement?.closest("details") ?? null) box.open = true;
}
