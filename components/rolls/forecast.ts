import { parseFormula } from "@/lib/dice/parse";
import { readFormula } from "@/lib/dice/reading";
import { Refusal } from "@/lib/refusal";
import { oddsOf } from "@/lib/rules/odds";
import { prepareFormula, type Rules } from "@/lib/rules/resolve";
import { refusalMessage, scoped, type T } from "@/messages/translate";
import type { RollRequestForm } from "./roll-form";

/** What a roll would do, in words, before any die is drawn. */
export interface Forecast {
  reading: string;
  odds: string | null;
  refused: boolean;
}

export function forecast(
  rules: Rules,
  request: Pick<RollRequestForm, "formula" | "difficulty" | "plainDice">,
  t: T,
): Forecast {
  try {
    const formula = prepareFormula(rules, parseFormula(request.formula), request);
    const reading = readFormula(formula, scoped(t, "dice"));
    const { difficulty } = request;
    if (difficulty === undefined || Number.isNaN(difficulty)) return { reading, odds: null, refused: false };
    const odds = oddsOf(rules, formula, { difficulty, modifier: 0 });
    return { reading, odds: odds ? describeOdds(odds, t) : t("rolls.oddsUnknown"), refused: false };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { reading: refusalMessage(error, t), odds: null, refused: true };
  }
}

export function describeOdds({ success, fumble }: { success: number; fumble: number }, t: T): string {
  const { format } = new Intl.NumberFormat(t("common.locale"), { style: "percent", maximumFractionDigits: 1 });
  // Rounding must not turn an unlikely thing into an impossible or a certain one.
  const percent = (chance: number): string => {
    if (chance > 0 && chance < 0.001) return `< ${format(0.001)}`;
    return chance > 0.999 && chance < 1 - 1e-9 ? `> ${format(0.999)}` : format(chance);
  };
  const chance = t("rolls.chance", { percent: percent(success) });
  return fumble > 0 ? `${chance} · ${t("rolls.fumbleChance", { percent: percent(fumble) })}` : chance;
}
