import { actionNamed } from "./inventory";

// Pages that a guest may open, lightest first. A redirect to sign in would drop the form's answer.
const OPEN_PAGES = ["/campaigns", "/campaigns/[id]", "/characters/[id]", "/posts/[id]/history", "/scenes/[id]"];

/**
 * A page to send an action from: Next runs one only from pages that import it. `ids` fills the address, by its first
 * folder. Without one the page is not found, which is quick to draw and still carries the form's answer.
 */
export function hostPage(action: string, ids: Record<string, string> = {}): string {
  const { pages } = actionNamed(action);
  const preferred = ids.scenes ? OPEN_PAGES.toReversed() : OPEN_PAGES;
  const page = preferred.find((one) => pages.includes(one)) ?? pages[0];
  return page.replace(/\[\w+\]/, ids[page.split("/")[1]] ?? "none");
}
