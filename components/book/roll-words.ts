import type { Wording } from "@/components/campaigns/wording";
import { outcomeInWords } from "@/components/rolls/result-words";
import { formulaThrows, stepThrow } from "@/components/rolls/roll-sums";
import { formatFormula } from "@/lib/dice/format";
import { personName } from "@/lib/former-member";
import type { ResultView } from "@/lib/rules/game/project";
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
  const lines = formulaThrows(roll, wording)?.map(({ sum, result }) => joined(sum, outcomeInWords(result, t)));
  return lines ?? [t("rolls.faceDown")];
}

function actionLines(roll: RollView, { steps, lines }: ResultView, t: T): string[] {
  const throws = steps.flatMap((step) => {
    const thrown = stepThrow(step, roll.rules, t);
    if (!thrown || step.unused) return [];
    const outcome = !roll.void && !step.open && outcomeInWords(step, t);
    return joined(`${say(step.title, t)}: ${thrown.sum}`, outcome, step.hidden && t("game.behindScreen"));
  });
  return [...throws, ...lines.map(({ text, restricted }) => joined(say(text, t), restricted && t("game.restricted")))];
}

function joined(...parts: (string | false | null)[]): string {
  return parts.filter(Boolean).join(" · ");
}
