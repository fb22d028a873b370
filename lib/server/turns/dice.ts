import type { StageView } from "@/lib/rules/game/stage-view";
import { readSides } from "@/lib/server/calls/open";
import { db, type Prisma } from "@/lib/server/db/client";
import { visibleCalls, visibleRolls } from "@/lib/server/db/visible";
import { viewRolls } from "@/lib/server/rolls/views";
import type { SceneTable } from "@/lib/server/scenes/open";
import type { PartyCharacter } from "./party";
import { type Wait, waitOn } from "./wait";

/** The calls to answer, the open rolls to decide and the turns to take. */
export async function findDiceWaits(table: SceneTable, cast: PartyCharacter[], stage: StageView): Promise<Wait[]> {
  const { scene, seat } = table;
  const played = (id: string | null): PartyCharacter | undefined => cast.find((one) => one.id === id);
  const calls = await db().call.findMany({
    where: { sceneId: scene.id, closed: false, ...visibleCalls(seat) },
    select: { id: true, sides: true, createdAt: true, rolls: { select: { characterId: true } } },
    orderBy: { seq: "asc" },
  });
  const open = await db().roll.findMany({
    where: { sceneId: scene.id, deciderId: { gt: "" }, faceDown: false, ...visibleRolls(seat) },
    orderBy: { seq: "asc" },
  });
  const turnBegan = stage.panels.length > 0 ? await lastRolledAt(table, { staged: true }) : null;
  // A fight in which it is nobody's turn is the GMs' to move on, unless one of its own rolls holds it up.
  const otherwise = open.some(({ staged }) => staged) ? [] : [null];
  return [
    ...calls.flatMap((call) =>
      readSides(call)
        .filter((side) => !call.rolls.some(({ characterId }) => characterId === side.characterId))
        .map(({ characterId }) => waitOn(played(characterId), "call", call.createdAt, call.id)),
    ),
    ...(await viewRolls(seat, open)).flatMap(({ id, pause, createdAt }) =>
      pause ? waitOn(played(pause.figure), "decision", createdAt, id) : [],
    ),
    ...stage.panels.flatMap(({ id, waitingOn }) =>
      (waitingOn.length > 0 ? waitingOn : otherwise).map((figure) =>
        waitOn(played(figure), "fight", turnBegan ?? scene.createdAt, id),
      ),
    ),
  ];
}

export async function lastRolledAt({ scene, seat }: SceneTable, among: Prisma.RollWhereInput): Promise<Date | null> {
  const roll = await db().roll.findFirst({
    where: { sceneId: scene.id, ...among, ...visibleRolls(seat) },
    select: { createdAt: true },
    orderBy: { seq: "desc" },
  });
  return roll?.createdAt ?? null;
}
