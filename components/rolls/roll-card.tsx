import type { ReactNode } from "react";
import { AudienceLabel } from "@/components/audience/audience-label";
import { roleName, type Wording } from "@/components/campaigns/wording";
import { formatFormula } from "@/lib/dice/format";
import type { RolledRepeat } from "@/lib/dice/result";
import { sumInWords } from "@/lib/dice/sum";
import type { Result } from "@/lib/ledger/records";
import { paths } from "@/lib/paths";
import type { RollView } from "@/lib/server/rolls/views";
import { signed } from "@/lib/text";
import { Amendment } from "./amendment";
import { Dice } from "./dice";
import { OutcomeStamp } from "./outcome";
import { numberInWords } from "./result-words";

interface Props extends Wording {
  roll: RollView;
  /** The anchor for links, where this is the roll's own place on the page. */
  id?: string;
  /** In place of the links to the roll's own page. */
  footer?: ReactNode;
}

export function RollCard({ roll, id, footer, ...wording }: Props): ReactNode {
  const { campaign, t } = wording;
  return (
    <div
      id={id}
      role="group"
      aria-label={t("rolls.card", { reason: roll.reason })}
      className="roll"
      data-void={roll.void || undefined}
    >
      <div className="roll-head">
        <p>
          <b>{roll.reason}</b> <span className="hint">{`${roll.name} · ${formatFormula(roll.formula)}`}</span>
        </p>
        <p className="badges">
          {roll.hidden ? (
            <span className="badge secret">{t("rolls.hidden")}</span>
          ) : (
            <AudienceLabel audience={roll.audience} {...wording} />
          )}
          {roll.onBehalf && <span className="badge">{t("rolls.rolledBy", { name: roll.rollerName })}</span>}
          {roll.status !== "stands" && (
            <span className="badge" data-status={roll.status}>
              {t(`rolls.statuses.${roll.status}`)}
            </span>
          )}
        </p>
      </div>
      {roll.rolled?.repeats.map((repeat, index) => {
        const result = roll.results[index];
        return (
          result && (
            <div key={index} className="roll-line">
              <Dice terms={repeat.terms} t={t} />
              <span className="sum">{describeSum(roll, repeat, result, wording)}</span>
              <OutcomeStamp result={result} t={t} />
            </div>
          )
        );
      }) ?? <p className="hint">{t("rolls.faceDown")}</p>}
      {roll.rolled?.stopped && <p className="hint">{t("rolls.stopped")}</p>}
      {roll.amendments.map((amendment, index) => (
        <Amendment key={index} amendment={amendment} t={t} />
      ))}
      <div className="tools">
        {footer ?? (
          <>
            {roll.rolled && <a href={`${paths.roll(roll.id)}?verify`}>{t("ledger.verify")}</a>}
            {campaign.role === "gm" && <a href={paths.roll(roll.id)}>{t("rolls.manage")}</a>}
          </>
        )}
      </div>
    </div>
  );
}

function describeSum(roll: RollView, repeat: RolledRepeat, { total }: Result, wording: Wording): string {
  const { t } = wording;
  const extra = (value: number, label: string): string =>
    value === 0 ? "" : ` ${signed(value).replace(/^./, "$& ")} [${label}]`;
  const parts =
    sumInWords(roll.formula, repeat) +
    extra(roll.modifier, t("rolls.modifier")) +
    extra(roll.adjustment, roleName("gm", wording));
  const totalWords = numberInWords(total, roll.rules, t);
  const sum = parts === totalWords ? parts : `${parts} = ${totalWords}`;
  if (roll.difficulty === null) return roll.secretDifficulty ? t("rolls.againstSecret", { sum }) : sum;
  const difficulty = numberInWords(roll.difficulty, roll.rules, t);
  return t(roll.secretDifficulty ? "rolls.againstOwnSecret" : "rolls.against", { sum, difficulty });
}
