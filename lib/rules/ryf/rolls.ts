import { rewrite, termsOf, type Formula, type TrioPosition } from "@/lib/dice/formula";
import type { Settings } from "../contract";
import type { Check } from "../game/contract";
import type { Modifier } from "../game/result";
import type { Phrase } from "../phrase";
import { isBadlyWounded } from "./health";
import { untrainedKeepsLowest } from "./settings";
import type { Skill } from "./skills";
import type { RyfFigure } from "./types";
import { say } from "./words";

export type Edge = "none" | "advantage" | "disadvantage";

/** R2: attribute + skill + the kept die. */
export function checkOf(figure: RyfFigure, skill: Skill, settings: Settings, edge: Edge = "none"): Check {
  const { attribute, label, level } = skill;
  const modifiers: Modifier[] = [
    { label: say(`attributes.${attribute}`), value: figure.sheet[attribute], source: "sheet" },
  ];
  if (level !== null) modifiers.push({ label, value: level, source: "sheet" });
  const { keep, notes } = keptDie(
    isBadlyWounded(figure, settings),
    level === 0 && untrainedKeepsLowest(settings),
    edge,
  );
  return { title: label, formula: { repeat: 1, expression: { type: "trio", keep, explodes: true } }, modifiers, notes };
}

/** R10 reaches typed formulas too. */
export function adapt(figure: RyfFigure, typed: Formula, settings: Settings): { formula: Formula; notes: Phrase[] } {
  const applies = isBadlyWounded(figure, settings) && termsOf(typed.expression).some(({ type }) => type === "trio");
  if (!applies) return { formula: typed, notes: [] };
  const expression = rewrite(typed.expression, (node) => (node.type === "trio" ? { ...node, keep: "low" } : node));
  return { formula: { ...typed, expression }, notes: [say("keeps.badlyWounded")] };
}

/** R1 and R10. */
function keptDie(badlyWounded: boolean, untrained: boolean, edge: Edge): { keep: TrioPosition; notes: Phrase[] } {
  const because = (keep: TrioPosition, reason: string) => ({ keep, notes: [say(`keeps.${reason}`)] });
  if (badlyWounded) return because("low", "badlyWounded");
  if (edge === "advantage") return untrained ? because("mid", "cancelled") : because("high", "advantage");
  if (edge === "disadvantage") return because("low", "disadvantage");
  return untrained ? because("low", "untrained") : { keep: "mid", notes: [] };
}
