import { haltIn } from "@/lib/policy/acts";
import { isGm } from "@/lib/policy/seat";
import { conflict, forbidden } from "@/lib/refusal";
import { NO_MEMORY, type Pause } from "@/lib/rules/game/result";
import { decide } from "@/lib/rules/game/run";
import { type Person, signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { asGm } from "@/lib/server/campaigns/table";
import { type Prisma, type Roll, type Transaction, writeCampaign } from "@/lib/server/db/client";
import { visibleRolls } from "@/lib/server/db/visible";
import { openRoll } from "@/lib/server/rolls/open";
import { restateFormula } from "@/lib/server/rolls/restate-formula";
import { isAction, readDraw, storeEvents } from "@/lib/server/rolls/stored";
import type { SceneTable } from "@/lib/server/scenes/open";
import type { DecisionInput } from "./inputs";
import { rerunAction } from "./rerun";
import { loadWorld } from "./world";

/** Takes one of the options at a roll's pause. It names the step, so a second click cannot answer the next pause. */
export async function decideRoll(viewer: Viewer, rollId: string, { step, option }: DecisionInput): Promise<void> {
  const person = signedIn(viewer);
  const table = await openRoll(person, rollId);
  const halt = haltIn(table.seat, table.scene);
  if (halt) forbidden(halt);
  await writeCampaign(table.campaign.id, async (tx) => {
    const roll = await tx.roll.findUniqueOrThrow({ where: { id: rollId } });
    const pause = pauseOf(roll);
    if (!pause || pause.step !== step) return conflict("alreadyDecided");
    if (!isGm(table.seat) && !table.seat.characterIds.includes(pause.figure ?? "")) forbidden("notYourCharacter");
    if (roll.faceDown) conflict("rollFaceDown");
    await take(tx, table, person, roll, pause, option);
  });
}

/** For a roll left open: every choice still to come is taken as if its player had stood. */
export async function closeRoll(viewer: Viewer, rollId: string): Promise<void> {
  const table = await asGm(viewer, openRoll, rollId);
  await writeCampaign(table.campaign.id, (tx) =>
    standWhile(tx, table, table.gm, { id: rollId, deciderId: { not: null } }),
  );
}

/** To post is to stand on whatever was waiting for one's decision in the scene. */
export function standOnOpenRolls(tx: Transaction, table: SceneTable, author: Person): Promise<void> {
  return standWhile(tx, table, author, { sceneId: table.scene.id, deciderId: author.id, ...visibleRolls(table.seat) });
}

async function standWhile(
  tx: Transaction,
  table: SceneTable,
  person: Person,
  open: Prisma.RollWhereInput,
): Promise<void> {
  for (;;) {
    const roll = await tx.roll.findFirst({ where: { ...open, faceDown: false }, orderBy: { order: "asc" } });
    const pause = roll && pauseOf(roll);
    if (!roll || !pause) return;
    await take(tx, table, person, roll, pause, pause.default);
  }
}

export function pauseOf(roll: Roll): Pause | null {
  const draw = readDraw(roll);
  if (roll.deciderId === null) return null;
  return isAction(draw) ? draw.result.pause : draw.pause;
}

async function take(
  tx: Transaction,
  table: SceneTable,
  by: Person,
  roll: Roll,
  pause: Pause,
  optionId: string,
): Promise<void> {
  // Under the lock, so that two clicks at once never spend one point twice.
  const { decisions } = decide(await loadWorld(tx, table.campaign, table.scene.id), pause, NO_MEMORY, optionId);
  const cause = { kind: "decision", by } as const;
  const draw = readDraw(roll);
  if (isAction(draw)) return void (await rerunAction(tx, table, roll, { decisions }, cause));

  const option = pause.options.find(({ id }) => id === optionId);
  const settled = { ...draw, pause: null, bonus: option?.modifier ?? null };
  const data = {
    deciderId: null,
    draw: JSON.stringify(settled),
    ...storeEvents({ costs: option?.costs ?? [], consequences: [] }),
  };
  await restateFormula(tx, table, await tx.roll.update({ where: { id: roll.id }, data }), settled, cause);
}
