import { missing } from "@/lib/refusal";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { placeView, type PlaceView } from "@/lib/server/scenes/views";
import { openRoll } from "./open";
import { type RollView, viewRolls } from "./views";

export interface RollPage extends PlaceView {
  roll: RollView;
  /** Its number in the ledger. */
  entry: number;
}

export async function getRoll(viewer: Viewer, id: string): Promise<RollPage> {
  const { roll, ...table } = await openRoll(viewer, id);
  return {
    ...(await placeView(table)),
    roll: (await viewRolls(table.seat, [roll]))[0] ?? missing(),
    entry: roll.entrySeq,
  };
}
