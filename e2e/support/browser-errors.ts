import type { BrowserContext } from "@playwright/test";

// Chromium reports every refused or failed request, and the journeys make some on purpose.
const FAILED_REQUEST = /Failed to load resource/;
// No journey means for one of these to be refused.
const PARTS_OF_A_PAGE = ["script", "stylesheet", "font", "image", "manifest"];

/** Adds to `errors` all that goes wrong in any of a browser's tabs. */
export async function collectErrors(context: BrowserContext, errors: string[]) {
  // Chromium logs nothing of a refused `eval` whose error is caught, but Firefox does.
  await context.addInitScript(() =>
    addEventListener("securitypolicyviolation", ({ blockedURI, sourceFile }) => {
      if (blockedURI === "eval") console.error(`An eval was refused in ${sourceFile}`);
    }),
  );
  context.on("weberror", (error) => errors.push(`${error.error()} at ${error.page()?.url()}`));
  context.on("console", (message) => {
    if (message.type() === "error" && !FAILED_REQUEST.test(message.text())) errors.push(message.text());
  });
  context.on("response", (response) => {
    const isPart = PARTS_OF_A_PAGE.includes(response.request().resourceType());
    if (isPart && response.status() >= 400) errors.push(`${response.status()} ${response.url()}`);
  });
}
