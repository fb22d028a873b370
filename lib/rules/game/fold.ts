import { applyToChase, type ChaseChange } from "../chase/state";
import { applyToFight, type FightChange } from "../fight/state";
import { rulesInForce, type Rules } from "../resolve";
import { readSheet } from "../sheets/sheet";
import type { Character, GameEvent, World } from "./world";

/**
 * `events` are those of the characters, from any scene, and those of this scene's stage, oldest first. Sheets are read
 * again, so one that was stored before a field existed has its default.
 */
export function worldOf(stored: Rules, characters: readonly Character[], events: readonly GameEvent[]): World {
  const { system, settings } = rulesInForce(stored);
  const rules = { system: system.id, version: system.version, settings };
  const figures = characters.map(({ id, name, npc, ownerId, sheet, accepted, abandoned = false }) => {
    return {
      id,
      name,
      npc,
      ownerId,
      accepted,
      abandoned,
      sheet: readSheet(rules, sheet),
      state: system.game.initialState,
    };
  });
  return afterEvents({ rules, figures, stage: { fight: null, chase: null } }, events);
}

/** What concerns a figure that is not in the world is passed over. */
export function afterEvents(world: World, events: readonly GameEvent[]): World {
  const { system, settings } = rulesInForce(world.rules);
  const figures = new Map(world.figures.map((figure) => [figure.id, figure]));
  let { fight, chase } = world.stage;
  for (const { figure: id, change } of events) {
    const figure = id === null ? undefined : figures.get(id);
    if (figure) figures.set(figure.id, { ...figure, state: system.game.apply(figure, change, settings) });
    if (id !== null || (typeof change.figure === "string" && !figures.has(change.figure))) continue;
    if (change.type.startsWith("fight.")) fight = applyToFight(fight, change as FightChange, system.game.fight);
    if (change.type.startsWith("chase.")) chase = applyToChase(chase, change as ChaseChange);
  }
  return { rules: world.rules, figures: [...figures.values()], stage: { fight, chase } };
}
