// The tracker's buttons for whoever holds the turn: the first weapon that will do, and nothing added.
import { holdsTurn } from "../../fight/turns";
import type { Shortcut } from "../../game/contract";
import { common, words } from "../../phrase";
import { cannotAct } from "../health";
import type { Weapon } from "../sheet";
import { hasActed } from "../standing";
import { roundsLeft } from "../state";
import type { RyfSituation } from "../types";
import { say } from "../words";
import { opponentsOf, weaponsOf } from "./weapons";

export function shootShortcuts(situation: RyfSituation): Shortcut[] {
  const weapon = loadedFirearm(situation);
  return weapon ? onRows(situation, opponentsOf(situation), "shoot", weapon) : [];
}

/** Bare hands are offered only to someone with nothing to fire. */
export function strikeShortcuts(situation: RyfSituation): Shortcut[] {
  const [weapon] = weaponsOf(situation.actor, "melee");
  return weapon || !loadedFirearm(situation) ? onRows(situation, opponentsOf(situation), "strike", weapon) : [];
}

export function reloadShortcuts(situation: RyfSituation): Shortcut[] {
  const { actor } = situation;
  const empty = weaponsOf(actor, "firearm").find((weapon) => roundsLeft(actor, weapon) === 0);
  return empty ? onRows(situation, [actor], "reload", empty) : [];
}

function loadedFirearm({ actor }: RyfSituation): Weapon | undefined {
  return weaponsOf(actor, "firearm").find((weapon) => roundsLeft(actor, weapon) > 0);
}

function onRows(situation: RyfSituation, rows: { id: string }[], action: string, weapon?: Weapon): Shortcut[] {
  const { stage, actor, settings } = situation;
  if (!holdsTurn(situation) || hasActed(stage, actor.id) || cannotAct(actor, settings)) return [];
  const reason = weapon ? words(weapon.name) : say("unarmed");
  const label = common("withReason", { title: say(`actions.${action}`), reason });
  return rows.map(({ id }) => ({
    ...{ panel: "fight", row: id, label },
    values: { ...(weapon && { weapon: weapon.id }), ...(id !== actor.id && { target: id }) },
  }));
}
