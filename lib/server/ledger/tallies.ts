import type { Rolled } from "@/lib/dice/result";
import { type FaceTally, tallyFaces } from "@/lib/dice/tally";
import { MOST_TALLIED_ROLLS } from "@/lib/limits";
import { isGm, type Seat } from "@/lib/policy/seat";
import { loadNames } from "@/lib/server/campaigns/names";
import { db, type Prisma } from "@/lib/server/db/client";
import { isAction, readDraw } from "@/lib/server/rolls/stored";

export interface RollerTallies {
  name: string;
  tallies: FaceTally[];
}

/** Each roller's faces in the latest of the chosen rolls, all of which the seat can see. */
export async function tallyRollers(seat: Seat, chosen: Prisma.RollWhereInput[]): Promise<RollerTallies[]> {
  const rolls = await db().roll.findMany({
    where: { AND: chosen, faceDown: false },
    select: { rollerId: true, draw: true },
    orderBy: { order: "desc" },
    take: MOST_TALLIED_ROLLS,
  });
  function diceInSight(roll: { draw: string }): Rolled[] {
    const draw = readDraw(roll);
    return isAction(draw)
      ? draw.result.steps.filter(({ hidden }) => !hidden || isGm(seat)).map(({ rolled }) => rolled)
      : [draw.rolled];
  }
  const rollerIds = [...new Set(rolls.map(({ rollerId }) => rollerId))];
  const names = await loadNames([{ accountIds: rollerIds }]);
  return rollerIds
    .map((id) => ({
      name: names.account(id),
      tallies: tallyFaces(rolls.filter(({ rollerId }) => rollerId === id).flatMap(diceInSight)),
    }))
    .filter(({ tallies }) => tallies.length > 0)
    .sort((one, other) => one.name.localeCompare(other.name));
}
