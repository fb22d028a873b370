import type { Browser, Page } from "@playwright/test";
import { postText } from "./prose";
import { scriptsReady } from "./scripts";

const DRAFT_LENGTH = 10_000;
const SENTENCES = ["Abro la puerta. ", "—¿Hay alguien? —digo.\n\n", "*Ojalá que no.* ", "Entro despacio"];
const KEY_MS = 90;
// Long enough for the preview to be drawn and the draft to be saved.
const PAUSE_MS = 1000;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds. */
  dur?: number;
  args: { name?: string };
}

/** The longest that the page is kept from answering, in ms, while someone writes on at the end of a long draft. */
export async function longestBlockWhileTyping(browser: Browser, page: Page, url: string): Promise<number> {
  await page.goto(url);
  await scriptsReady(page);
  let draft = "";
  while (draft.length < DRAFT_LENGTH) draft += `${postText()}\n\n`;
  await page.locator("textarea[name=text]").fill(draft);
  await page.waitForResponse("**/draft");
  await page.reload();
  await scriptsReady(page);
  await page.locator("textarea[name=text]").press("Control+End");

  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  for (const sentence of SENTENCES) {
    await page.keyboard.type(sentence, { delay: KEY_MS });
    await page.waitForTimeout(PAUSE_MS);
  }
  await page.locator(".preview", { hasText: SENTENCES.at(-1) }).waitFor();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  return longestTask(traceEvents);
}

function longestTask(events: TraceEvent[]): number {
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const main = new Set(events.filter(({ args }) => args.name === "CrRendererMain").map(threadOf));
  const tasks = events.filter((event) => event.name === "RunTask" && main.has(threadOf(event)));
  if (tasks.length === 0) throw new Error("The trace has none of the page's tasks");
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur), 0) / 1000;
}
