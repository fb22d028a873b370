import type { ReactNode } from "react";
import { answerCallAction, closeCallAction, revealCallDifficultyAction } from "@/app/_actions/rolls";
import { AudienceLabel } from "@/components/audience/audience-label";
import type { Wording } from "@/components/campaigns/wording";
import { ActionButton } from "@/components/ui/action-button";
import { Form, Submit } from "@/components/ui/form";
import { anchor, paths } from "@/lib/paths";
import type { CallView, SideView } from "@/lib/server/calls/views";
import { signed } from "@/lib/text";
import { say } from "@/messages/translate";
import { NonceFields } from "./nonce-fields";
import { OutcomeStamp } from "./outcome";
import { numberInWords } from "./result-words";

interface Props extends Wording {
  call: CallView;
  /** Null when the page is only being looked at. */
  serverNonce: string | null;
}

export function CallCard({ call, serverNonce, ...wording }: Props): ReactNode {
  const { campaign, t } = wording;
  return (
    <section id={anchor(call.id)} aria-label={t("calls.card", { reason: call.reason })} className="roll call">
      <div className="roll-head flex-wrap justify-between gap-x-3 gap-y-1">
        <p>
          <span className="eyebrow">
            {t(call.repeatsId ? "calls.repeatTitle" : call.opposed ? "calls.opposedTitle" : "calls.title")}
          </span>
          <b>{call.reason}</b>
        </p>
        <p className="badges">
          <AudienceLabel audience={call.audience} {...wording} />
          {call.difficulty !== null && (
            <span className="badge">{`${t("rolls.difficulty")} ${numberInWords(call.difficulty, campaign.rules, t)}`}</span>
          )}
          {call.secretDifficulty && <span className="badge secret">{t("rolls.secretDifficulty")}</span>}
        </p>
      </div>
      <ul className="ruled tight">
        {call.sides.map((side) => (
          <li key={side.characterId} className="flex flex-wrap items-center justify-between gap-2">
            <span>
              {side.name}
              <span className="byline block">
                {`${side.score ? say(side.score.title, t) : side.formula} ${side.modifier === 0 ? "" : signed(side.modifier)}`}
              </span>
            </span>
            {side.canAnswer && serverNonce ? (
              <Form
                action={answerCallAction}
                hidden={{ sceneId: call.sceneId, callId: call.id, characterId: side.characterId }}
                anchor={`#${anchor(call.id)}`}
                className={campaign.role === "gm" ? "inline-form" : "inline-form items-stretch max-sm:basis-full"}
              >
                <NonceFields serverNonce={`${serverNonce}${call.id}${side.characterId}`} />
                {campaign.role === "gm" ? (
                  <Submit className="button" aria-label={t("calls.rollFor", { name: side.name })}>
                    {t("rolls.roll")}
                  </Submit>
                ) : (
                  <Submit>{t("calls.rollFor", { name: side.name })}</Submit>
                )}
              </Form>
            ) : (
              <Answer side={side} call={call} {...wording} />
            )}
          </li>
        ))}
      </ul>
      {call.tieNeeds && <p className="aside warning">{t("calls.tieChanged", { needs: call.tieNeeds })}</p>}
      {call.tie && call.repeatedInId && !call.tieNeeds && <p className="hint">{t("calls.repeated")}</p>}
      {call.moot && <p className="hint">{t("calls.moot")}</p>}
      {campaign.role === "gm" && (
        <div className="tools">
          {!call.closed && (
            <ActionButton action={closeCallAction} hidden={{ id: call.id }} className="link">
              {t("calls.close")}
            </ActionButton>
          )}
          {call.secretDifficulty && (
            <ActionButton action={revealCallDifficultyAction} hidden={{ id: call.id }} className="link">
              {t("rolls.revealDifficulty")}
            </ActionButton>
          )}
          {call.tie && (!call.repeatedInId || call.tieNeeds === "call") && (
            <a href={`${paths.scene(call.sceneId, "call")}?again=${call.id}`}>{t("calls.again")}</a>
          )}
        </div>
      )}
    </section>
  );
}

function Answer({ side: { roll }, call, t }: Wording & { side: SideView; call: CallView }): ReactNode {
  const result = roll?.results[0];
  if (!roll || !result)
    return (
      <span className="hint">
        {t(roll ? "calls.rolledFaceDown" : call.closed ? "calls.didNotRoll" : "calls.waiting")}
      </span>
    );
  return (
    <span className="flex items-center gap-2">
      <a href={paths.roll(roll.id)}>
        {roll.void ? t("rolls.statuses.void") : t("calls.total", { total: numberInWords(result.total, roll.rules, t) })}
      </a>
      <OutcomeStamp result={result} t={t} />
    </span>
  );
}
