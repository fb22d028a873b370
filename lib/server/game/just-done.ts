import type { Locale } from "@/lib/locales";
import { isGm } from "@/lib/policy/seat";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { db } from "@/lib/server/db/client";
import { getRoll, type RollPage } from "@/lib/server/rolls/queries";
import { isAction, readDraw } from "@/lib/server/rolls/stored";
import { viewRolls } from "@/lib/server/rolls/views";
import { openScene } from "@/lib/server/scenes/open";
import { placeView } from "@/lib/server/scenes/views";
import { publicTitle } from "./columns";

/**
 * The answer to whoever has just rolled or acted. A player's book-keeping, such as ending a turn, is stored hidden if
 * it sets off only hidden rolls. They are told of it as if it had set off none.
 */
export async function getJustDone(viewer: Viewer, id: string): Promise<Pick<RollPage, "roll" | "campaign">> {
  const row = await db().roll.findFirst({ where: { id, hidden: true, rollerId: signedIn(viewer).id } });
  const draw = row && readDraw(row);
  if (!row || !draw || !isAction(draw) || !draw.result.bookkeeping) return getRoll(viewer, id);
  const table = await openScene(viewer, row.sceneId);
  if (isGm(table.seat)) return getRoll(viewer, id);

  const result = { ...draw.result, steps: [], lines: [], pause: null, quiet: true };
  const reason = publicTitle(result, table.campaign.language as Locale);
  const untouched = { hidden: false, deciderId: null, amended: false, amendments: "[]" };
  const bare = { ...row, ...untouched, reason, draw: JSON.stringify({ ...draw, result }) };
  const [roll] = await viewRolls(table.seat, [bare]);
  return roll ? { roll, campaign: (await placeView(table)).campaign } : getRoll(viewer, id);
}
