// D14 and D15: from a hit to its damage.
import { formatFormula } from "@/lib/dice/format";
import type { Expression, Formula } from "@/lib/dice/formula";
import { MAX_DICE_IN_TERM } from "@/lib/dice/limits";
import { parseFormula } from "@/lib/dice/parse";
import { signed } from "@/lib/text";
import type { StepSpec } from "../game/contract";
import type { Modifier } from "../game/result";
import { succeeded, sumOfModifiers } from "../game/steps";
import { pointOffer } from "../nosolo/points";
import type { Hit } from "../nosolo/reading";
import { diceOf, following, offerPoint } from "../nosolo/rolls";
import type { Sheet } from "../nosolo/sheet";
import { targetName } from "../nosolo/strike";
import type { NosoloPlay } from "../nosolo/types";
import type { Weapon } from "../nosolo/weapons";
import { words, type Phrase } from "../phrase";
import { HIGHEST_FACE, scale } from "./scale";
import type { D20Attack } from "./sheet";
import { say } from "./words";

const UNARMED = { damage: "1d3", addStrength: true };

/** So many dice of one kind, and a number. */
type PlainCode = { count: number; sides: number; bonus: number };

export function rollDamage(play: NosoloPlay, hit: Hit & { weapon: Weapon<D20Attack> }): number {
  const { attacker, weapon } = hit;
  const critical = confirms(play, hit);
  const times = critical ? 2 : 1;
  const formula = codeOf(weapon);
  const strength = strengthOf(attacker.sheet, weapon);
  const spec = {
    ...following(hit.step, "damage"),
    title: say("steps.damage", { target: targetName(hit.target) }),
    figure: attacker,
  };
  const plain = plainCode(formula.expression);
  if (!plain) return Math.max(1, rollAsWritten(play, hit, { ...spec, modifiers: strength }, formula, critical));

  const bonus: Modifier[] = plain.bonus === 0 ? [] : [{ label: weapon.label, value: plain.bonus, source: "sheet" }];
  const damage = play.dice({
    ...{ ...spec, count: plain.count * times, sides: plain.sides },
    modifiers: [...bonus, ...strength].map((modifier) => ({ ...modifier, value: modifier.value * times })),
    notes: critical ? [say("notes.doubled")] : [],
    offer: pointOffer(scale, play.figure(attacker.id), "damage", play.settings),
  });
  return Math.max(1, damage);
}

export function sayDamageCode(sheet: Sheet, weapon: Weapon<D20Attack>): Phrase {
  const strength = sumOfModifiers(strengthOf(sheet, weapon));
  return words(formatFormula(codeOf(weapon)) + (strength === 0 ? "" : ` ${signed(strength)}`));
}

function confirms(play: NosoloPlay, { step, again }: Hit): boolean {
  if (diceOf(step) !== HIGHEST_FACE || !succeeded(again("confirm", say("steps.confirm")))) return false;
  play.overrule(step, "critical", say("notes.confirmed"));
  return true;
}

/** A code such as 1d6+1d4 is doubled by rolling all of it twice. */
function rollAsWritten(play: NosoloPlay, hit: Hit, spec: StepSpec, formula: Formula, critical: boolean): number {
  const first = play.roll({ ...spec, formula });
  const second =
    critical && play.roll({ ...spec, ...following(hit.step, "critical"), formula, notes: [say("notes.doubled")] });
  offerPoint(scale, play, first, "damage");
  return first.total + (second ? second.total : 0);
}

function codeOf({ row }: Weapon<D20Attack>): Formula {
  return { repeat: 1, expression: parseFormula((row ?? UNARMED).damage).expression };
}

function strengthOf({ strength }: Sheet, { row }: Weapon<D20Attack>): Modifier[] {
  const value = (row ?? UNARMED).addStrength ? scale.abilityModifier(strength) : 0;
  return value === 0 ? [] : [{ label: say("strength"), value, source: "sheet" }];
}

function plainCode(code: Expression): PlainCode | null {
  if (code.type === "dice") {
    const { count, sides, reroll, explode, selections, pool } = code;
    const plain = sides !== "F" && !reroll && !explode && !pool && selections.length === 0;
    return plain && count * 2 <= MAX_DICE_IN_TERM ? { count, sides, bonus: 0 } : null;
  }
  if (code.type !== "operation" || code.right.type !== "constant" || !["+", "-"].includes(code.operator)) return null;
  const left = plainCode(code.left);
  return left && { ...left, bonus: left.bonus + (code.operator === "+" ? code.right.value : -code.right.value) };
}
