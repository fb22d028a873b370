// Without its database the site cannot draw a page at all, so this answers in Next's place.
import type { IncomingMessage, ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { h } from "hastscript";
import { Refusal } from "@/lib/refusal";
import { databaseIsDown } from "@/lib/server/site/health";
import { suspected } from "@/lib/server/site/outage";
import { translatorFor } from "@/messages";
import { localeIn } from "./gate/cookies";
import { refuse } from "./gate/refuse";

const ANSWERS_FOR_ITSELF = /^\/(_next|api)\//;
const LARGEST_FORM_BYTES = 4 * 1024 * 1024;
const NOT_WRITING = /^\$ACTION|password/i;

/** Whether it answered. */
export async function answerOutage(request: IncomingMessage, response: ServerResponse): Promise<boolean> {
  const { method, url = "", headers } = request;
  if (ANSWERS_FOR_ITSELF.test(url) || headers["next-action"]) return false;
  // A form sent without JavaScript is always checked, since its text has no other copy.
  if (!(method === "POST" || suspected.has("databaseDown")) || !(await databaseIsDown())) return false;

  const t = translatorFor(localeIn(headers));
  const boxes = (await writingIn(request)).map((text) =>
    h("textarea", { readOnly: true, rows: 8, ariaLabel: t("faults.written") }, text),
  );
  const advice = boxes.length > 0 ? [h("p", t("faults.unsent")), ...boxes] : [];
  await refuse(request, response, new Refusal("unavailable", "databaseDown"), advice);
  return true;
}

/** The fields with more than a word in them, which leaves out ids and choices. */
async function writingIn(request: IncomingMessage): Promise<string[]> {
  const { "content-length": length, "content-type": type = "" } = request.headers;
  if (!(Number(length) <= LARGEST_FORM_BYTES)) return [];
  try {
    const form = await new Response(await buffer(request), { headers: { "content-type": type } }).formData();
    return [...form].flatMap(([name, value]) =>
      typeof value === "string" && /\S\s+\S/.test(value) && !NOT_WRITING.test(name) ? value : [],
    );
  } catch {
    return [];
  }
}
