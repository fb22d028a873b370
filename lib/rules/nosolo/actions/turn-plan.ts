// A turn is checked whole before any of it happens, because nothing can be refused once a die is drawn.
import { NOBODY } from "../../game/inputs";
import type { Modifier } from "../../game/result";
import { chargeTooShort, wrongDistance, type Deed } from "../deeds";
import { spendDeeds } from "../effort";
import { engagedWith } from "../engagement";
import type { Reading } from "../reading";
import { FURTHER_ATTACKS } from "../sheet";
import type { Fighter, NosoloPlay } from "../types";
import { weaponOf, type Weapon } from "../weapons";
import { say } from "../words";
import { takeBonuses } from "./parts";
import { takeTarget } from "./targeting";
import { ATTACKS, type TurnValues } from "./turn-form";

export interface Part {
  deed: Deed;
  feet: number | null;
}

export interface TurnPlan {
  /** In the order in which they happen. */
  parts: Part[];
  weapon: Weapon;
  /** One for each attack, as the turn finds them. */
  targets: (Fighter | null)[];
  bonuses: Modifier[];
}

/** Also takes the turn's costs. */
export function planTurn(reading: Reading, play: NosoloPlay, values: TurnValues): TurnPlan {
  const parts = partsOf(values);
  const { sheet } = play.actor;
  if (parts.length === 0) play.refuse({ rule: "D10", text: say("refusals.emptyTurn") });
  spendDeeds(
    reading,
    play,
    parts.map(({ deed }) => deed),
  );
  for (const { deed, feet } of parts) play.forbid(wrongDistance(deed, feet, sheet.speed));

  const weapon = weaponOf(reading, sheet, values.weapon);
  const attacks = parts.some(({ deed }) => ATTACKS.includes(deed));
  const targets = attacks ? targetIds(weapon, values).map((id) => takeTarget(reading, play, id, values.mooks)) : [];
  if (values.flanking === "yes" && !weapon.melee) play.forbid({ rule: "D20", text: say("refusals.flankingAtRange") });
  if (values.action === "charge") {
    if (!weapon.melee) play.forbid({ rule: "D18", text: say("refusals.chargeAtRange") });
    if (engagedWith(play.stage, play.actor.id).includes(values.target)) play.forbid(chargeTooShort());
  }
  return { parts, weapon, targets, bonuses: takeBonuses(play, values) };
}

function partsOf({ action, actionFeet, move, moveFeet, order }: TurnValues): Part[] {
  const main = action === "none" ? [] : [{ deed: action, feet: actionFeet }];
  const beside = move === "none" ? [] : [{ deed: move, feet: moveFeet }];
  return order === "before" ? [...beside, ...main] : [...main, ...beside];
}

/** D17 */
function targetIds({ scores }: Weapon, values: TurnValues): string[] {
  const further = FURTHER_ATTACKS.map((place) => values[`${place}Target`] ?? NOBODY);
  const all = [values.target, ...further.map((id) => (id === NOBODY ? values.target : id))];
  return all.slice(0, values.action === "fullAttack" ? scores.length : 1);
}
