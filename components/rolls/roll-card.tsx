import type { ReactNode } from "react";
import { AudienceLabel } from "@/components/audience/audience-label";
import type { Wording } from "@/components/campaigns/wording";
import { ActionLines } from "@/components/game/action-lines";
import { Decision } from "@/components/game/decision";
import { formatFormula } from "@/lib/dice/format";
import { personName } from "@/lib/former-member";
import { paths } from "@/lib/paths";
import { EVERYONE } from "@/lib/policy/audience";
import type { RollView } from "@/lib/server/rolls/views";
import { say } from "@/messages/translate";
import { Amendment } from "./amendment";
import { Dice } from "./dice";
import { OutcomeStamp } from "./outcome";
import { formulaThrows } from "./roll-sums";

interface Props extends Wording {
  roll: RollView;
  /** The anchor for links, where this is the roll's own place on the page. */
  id?: string;
  /** In place of the links to the roll's own page. */
  footer?: ReactNode;
  /** It stands inside another form, and so can hold none of its own. */
  inForm?: boolean;
  /** Its post has the same status, and says so. */
  statusShown?: boolean;
}

export function RollCard({ roll, id, footer, inForm = false, statusShown, ...wording }: Props): ReactNode {
  const { campaign, t } = wording;
  const { action, formula } = roll;
  const title = action ? say(action.title, t) : roll.reason || t("ownData.erasedReason");
  const facts = [
    ...(!action && formula ? [personName(roll.name, t), formatFormula(formula)] : []),
    ...(roll.onBehalf ? [t("rolls.rolledBy", { name: personName(roll.rollerName, t) })] : []),
  ];
  return (
    <div
      id={id}
      role="group"
      aria-label={t("rolls.card", { reason: title })}
      className="roll"
      data-void={roll.void || undefined}
    >
      <div className="roll-head">
        <p className="badges">
          <b>{title}</b>
          {roll.hidden ? (
            <span className="badge secret">{t("rolls.hidden")}</span>
          ) : (
            <AudienceLabel audience={roll.audience} {...wording} />
          )}
          {roll.status !== "stands" && !statusShown && (
            <span className="badge" data-status={roll.status}>
              {t(`rolls.statuses.${roll.status}`)}
            </span>
          )}
          {facts.length > 0 && <span className="byline">{facts.join(" · ")}</span>}
        </p>
        {footer === undefined && <RollLinks roll={roll} {...wording} />}
      </div>
      {action ? <ActionLines roll={roll} action={action} t={t} /> : <FormulaLines roll={roll} {...wording} />}
      {roll.pause && (
        <Decision rollId={roll.id} pause={roll.pause} isGm={campaign.role === "gm"} inForm={inForm} t={t} />
      )}
      {roll.amendments.map((amendment, index) => (
        <Amendment key={index} amendment={amendment} t={t} />
      ))}
      {footer}
    </div>
  );
}

/** Icons, named by their titles. */
function RollLinks({ roll, campaign, t }: Wording & { roll: RollView }): ReactNode {
  const secret = roll.hidden || roll.secretDifficulty || roll.audience !== EVERYONE;
  return (
    <>
      {/* A pending roll has the buttons of a verdict beside it. */}
      {campaign.role === "gm" && (secret || roll.status !== "pending") && (
        <a className="icon pen" href={paths.roll(roll.id)} title={t(secret ? "rolls.manage" : "review.amendOrVoid")} />
      )}
      {roll.rolled && <a className="icon seal" href={`${paths.roll(roll.id)}?verify`} title={t("ledger.verify")} />}
    </>
  );
}

function FormulaLines({ roll, ...wording }: Wording & { roll: RollView }): ReactNode {
  const { t } = wording;
  const throws = formulaThrows(roll, wording);
  if (!throws) return <p className="hint">{t("rolls.faceDown")}</p>;
  const notes = [...roll.notes.map((note) => say(note, t)), ...(roll.rolled?.stopped ? [t("rolls.stopped")] : [])];
  return (
    <>
      {throws.map(({ terms, sum, result }, index) => (
        <div key={index} className="roll-line">
          <Dice terms={terms} t={t} />
          <span className="sum">{sum}</span>
          <OutcomeStamp result={result} t={t} />
        </div>
      ))}
      {notes.length > 0 && <p className="hint">{notes.join(" · ")}</p>}
    </>
  );
}
