import { describeOdds } from "@/components/rolls/forecast";
import { labelledSum } from "@/components/rolls/sum-words";
import type { Link } from "@/components/ui/page";
import { formatFormula } from "@/lib/dice/format";
import type { ListedAction } from "@/lib/rules/game/catalogue";
import type { ActionPreview } from "@/lib/rules/game/preview";
import type { Rules } from "@/lib/rules/resolve";
import type { Said } from "@/messages/said";
import { say, type T } from "@/messages/translate";

/** What the action panel is told: what can be done, and what the chosen action would do. */
export interface ActionOffer {
  actions: Said<ListedAction>[];
  outlook: Outlook | null;
}

export type Outlook =
  | { refused: false; lines: string[]; odds: string | null }
  | {
      refused: true;
      message: string;
      link: Link | undefined;
      overridable: boolean;
      /** It is about a field, which may only be waiting to be filled in. */ aboutField: boolean;
    };

export function outlookOf({ title, roll, needsApproval }: ActionPreview, rules: Rules, t: T): Outlook {
  const sum = roll && labelledSum({ ...roll, dice: formatFormula(roll.formula), total: null }, rules, t);
  return {
    refused: false,
    lines: [
      say(title, t),
      ...(sum ? [sum] : []),
      ...(roll?.notes ?? []).map((note) => say(note, t)),
      ...(needsApproval ? [t("game.needsApproval")] : []),
    ],
    odds: roll?.odds ? describeOdds(roll.odds, t) : null,
  };
}
