import { roleName, type Wording } from "@/components/campaigns/wording";
import { outcomeInWords } from "@/components/rolls/result-words";
import { labelledSum } from "@/components/rolls/sum-words";
import { formatFormula } from "@/lib/dice/format";
import { sumInWords } from "@/lib/dice/sum";
import { personName } from "@/lib/former-member";
import type { ResultView } from "@/lib/rules/game/project";
import type { Modifier } from "@/lib/rules/game/result";
import { words } from "@/lib/rules/phrase";
import type { RollView } from "@/lib/server/rolls/views";
import { say, type T } from "@/messages/translate";

/** A roll card as lines of text, for where no dice can be drawn. The first is its title. */
export function rollInWords(roll: RollView, seenBy: string, wording: Wording): string[] {
  const { t } = wording;
  const { action, formula, status } = roll;
  const title = action
    ? [say(action.title, t)]
    : [roll.reason, personName(roll.name, t), formula && formatFormula(formula)];
  return [
    joined(...title, seenBy, status !== "stands" && t(`rolls.statuses.${status}`)),
    ...(action ? actionLines(roll, action, t) : formulaLines(roll, wording)),
  ];
}

function formulaLines(roll: RollView, wording: Wording): string[] {
  const { t } = wording;
  const { formula, rolled, secretDifficulty: secret } = roll;
  if (!formula || !rolled) return [t("rolls.faceDown")];
  const adjustment: Modifier = { label: words(roleName("gm", wording)), value: roll.adjustment, source: "gm" };
  const modifiers = roll.adjustment ? [...roll.modifiers, adjustment] : roll.modifiers;
  const difficulty = roll.difficulty === null && !secret ? null : { value: roll.difficulty, name: null, secret };
  return roll.results.flatMap((result, index) => {
    const repeat = rolled.repeats[index];
    if (!repeat) return [];
    const sum = labelledSum(
      { modifiers, difficulty, dice: sumInWords(formula, repeat), total: result.total },
      roll.rules,
      t,
    );
    return joined(sum, outcomeInWords(result, t));
  });
}

function actionLines(roll: RollView, { steps, lines }: ResultView, t: T): string[] {
  const throws = steps.flatMap((step) => {
    const [repeat] = step.rolled.repeats;
    if (!repeat || step.unused) return [];
    const amount = step.rolled.faces.length === 0 && !step.difficulty;
    const sum = labelledSum({ ...step, amount, dice: sumInWords(step.formula, repeat) }, roll.rules, t);
    const outcome = !roll.void && !step.open && outcomeInWords(step, t);
    return joined(`${say(step.title, t)}: ${sum}`, outcome, step.hidden && t("game.behindScreen"));
  });
  return [...throws, ...lines.map(({ text, restricted }) => joined(say(text, t), restricted && t("game.restricted")))];
}

function joined(...parts: (string | false | null)[]): string {
  return parts.filter(Boolean).join(" · ");
}
