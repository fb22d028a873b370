import type { ReactNode } from "react";
import { Dice } from "@/components/rolls/dice";
import { OutcomeStamp } from "@/components/rolls/outcome";
import { stepThrow } from "@/components/rolls/roll-sums";
import type { ResultView } from "@/lib/rules/game/project";
import type { RollView } from "@/lib/server/rolls/views";
import { say, sayAsSentence, type T } from "@/messages/translate";

/** An action's steps, each with its dice and its labelled sum, and then what came of them. */
export function ActionLines({ roll, action, t }: { roll: RollView; action: ResultView; t: T }): ReactNode {
  const { steps, lines, override } = action;
  const title = say(action.title, t);
  return (
    <>
      {steps.map((step, index) => {
        const thrown = stepThrow(step, roll.rules, t);
        const notes = [...step.notes.map((note) => say(note, t)), ...(step.unused ? [t("game.unused")] : [])];
        if (!thrown) return null;
        const { terms, sum } = thrown;
        return (
          <div key={step.label} className="step" data-unused={step.unused || undefined}>
            <p className="badges">
              {!(index === 0 && title.includes(say(step.title, t))) && (
                <span className="eyebrow">{say(step.title, t)}</span>
              )}
              {step.hidden && <span className="badge secret">{t("game.behindScreen")}</span>}
            </p>
            <div className="roll-line">
              <Dice terms={terms} t={t} />
              <span className="sum">{step.rolled.faces.length > 0 && /^\d+$/.test(sum) ? `= ${sum}` : sum}</span>
              {!roll.void && !step.open && !step.unused && <OutcomeStamp result={step} t={t} />}
            </div>
            {notes.length > 0 && <p className="hint">{notes.join(" · ")}</p>}
          </div>
        );
      })}
      <ul className="consequences">
        {lines.map(({ text, restricted }, index) => (
          <li key={index} className={restricted ? "text-secret" : undefined}>
            {say(text, t)} {restricted && <span className="badge secret">{t("game.restricted")}</span>}
          </li>
        ))}
      </ul>
      {roll.withheld && <p className="hint">{t("game.withheld")}</p>}
      {override && (
        <p className="amendment">
          <b>{t("game.overridden", { reason: override.reason })}</b>
          <br />
          {override.breaches.map((breach) => sayAsSentence(breach, t)).join(" ")}
        </p>
      )}
    </>
  );
}
