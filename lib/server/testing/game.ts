import type { Viewer } from "@/lib/server/accounts/viewer";
import { act } from "@/lib/server/game/act";
import { actionInput } from "@/lib/server/game/inputs";
import { parseInput } from "@/lib/server/input";
import { updateSheet } from "@/lib/server/sheets/commands";
import { getSheet } from "@/lib/server/sheets/queries";
import { newId } from "@/lib/server/site/random";
import { translatorFor } from "@/messages";
import { said } from "@/messages/said";
import { gm } from "./cast";

export const inEnglish = (view) => said(view, translatorFor("en"));

export function perform(
  viewer: Viewer,
  sceneId: string,
  characterId: string | null,
  action: string,
  values = {},
  more = {},
) {
  return act(viewer, sceneId, parseInput(actionInput, { nonce: newId(), characterId, action, values, ...more }));
}

export async function setSheet(characterId: string, sheet: object, editor: Viewer = gm) {
  await updateSheet(editor, characterId, { revision: (await getSheet(gm, characterId)).own.revision, sheet });
}

/** The value of one of a character's gauges, as the GM sees it. */
export async function gauge(characterId: string, label: string) {
  return inEnglish((await getSheet(gm, characterId)).status).meters.find((meter) => meter.label === label).value;
}

/** Dice are real here, so a test that needs some result asks until it comes. */
export async function until<T>(attempt: () => Promise<T | false | undefined>): Promise<T> {
  for (let tries = 0; tries < 200; tries++) {
    const found = await attempt();
    if (found) return found;
  }
  throw new Error("The dice never obliged");
}
