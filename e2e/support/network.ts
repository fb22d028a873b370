import type { Page, Route } from "@playwright/test";

/** Hands the page's next server action to `handle`. */
export async function onNextAction(page: Page, handle: (route: Route) => Promise<void>) {
  let used = false;
  await page.route("**/scenes/**", (route) => {
    if (used || !route.request().headers()["next-action"]) return route.fallback();
    used = true;
    return handle(route);
  });
}

export async function loseTheAnswer(route: Route) {
  await route.fetch();
  await route.abort();
}
