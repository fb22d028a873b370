import type { ReactNode } from "react";
import { shortcutAction } from "@/app/_actions/game";
import { NonceFields } from "@/components/rolls/nonce-fields";
import { Form, Submit } from "@/components/ui/form";
import { Disclosure } from "@/components/ui/page";
import { EVERYONE } from "@/lib/policy/audience";
import type { Button, StagePanel, StageView, Track } from "@/lib/rules/game/stage-view";
import { say, type T } from "@/messages/translate";
import { StatusLine } from "./status";

interface Props {
  sceneId: string;
  /** Null when the page is only being looked at. */
  serverNonce: string | null;
  t: T;
}

/** The scene's fight or chase. */
export function Stage({ stage, ...props }: Props & { stage: StageView }): ReactNode {
  return stage.panels.map((panel) => <Panel key={panel.id} panel={panel} {...props} />);
}

function Panel({ panel, ...props }: Props & { panel: StagePanel }): ReactNode {
  const { t } = props;
  const title = say(panel.title, t);
  return (
    <section id={panel.id} className="stage stack gap-3" aria-label={title}>
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 className="text-2xl">{title}</h2>
        <p role="status" className="font-semibold">
          {panel.status.map((line) => say(line, t)).join(" · ")}
        </p>
      </div>
      {panel.track && <TrackView track={panel.track} t={t} />}
      <ul>
        {panel.rows.map((row) => (
          <li key={row.figure} aria-current={row.current || undefined} aria-label={row.name}>
            <p className="badges">
              <span className="speaker">{row.name}</span>
              <span className="hint">{say(row.side, t)}</span>
              {row.current && <span className="badge strong">{t("game.toAct")}</span>}
              {row.hidden && <span className="badge secret">{t("game.hiddenFoe")}</span>}
            </p>
            <StatusLine status={row} t={t} />
            <Buttons buttons={row.buttons} panel={panel} row={row.figure} {...props} />
          </li>
        ))}
      </ul>
      <Buttons buttons={panel.buttons} panel={panel} {...props} />
      {props.serverNonce && panel.buttons.some(({ seldom }) => seldom) && (
        <Disclosure summary={t("game.manage")}>
          {panel.rows.map(({ figure, name, buttons }) => (
            <div key={figure} role="group" aria-label={name} className="stack gap-1">
              <span className="eyebrow">{name}</span>
              <Buttons buttons={buttons} panel={panel} row={figure} seldom {...props} />
            </div>
          ))}
          <hr className="border-rule" />
          <Buttons buttons={panel.buttons} panel={panel} seldom {...props} />
        </Disclosure>
      )}
    </section>
  );
}

interface ButtonsProps extends Props {
  buttons: Button[];
  panel: StagePanel;
  row?: string;
  /** Which of the buttons to draw. */
  seldom?: boolean;
}

function Buttons({ buttons, panel, row = "", seldom = false, sceneId, serverNonce, t }: ButtonsProps): ReactNode {
  if (!serverNonce || !buttons.some((button) => button.seldom === seldom)) return null;
  return (
    <div className="actions">
      {buttons.map(
        ({ label, action, actor, values, hasResult, ...button }, index) =>
          button.seldom === seldom && (
            <Form
              key={`${action}${index}`}
              action={shortcutAction}
              className="inline-form"
              hidden={{
                ...{ sceneId, action, characterId: actor ?? "", values: JSON.stringify(values) },
                ...{ audience: EVERYONE, panel: hasResult ? "" : panel.id },
              }}
            >
              <NonceFields serverNonce={`${serverNonce}-${panel.id}-${row}-${index}`} />
              <Submit className={index === 0 && !seldom && (hasResult || !row) ? "button primary" : "button"}>
                {say(label, t)}
              </Submit>
            </Form>
          ),
      )}
    </div>
  );
}

/** A lane for each runner, so that names never collide however close they are. */
function TrackView({ track, t }: { track: Track; t: T }): ReactNode {
  const percent = (position: number): number => (position / Math.max(track.length, 1)) * 100;
  return (
    <div className="track">
      {track.marks.map(({ figure, name, position }, index) => {
        const gap = track.gaps[index - 1];
        return (
          <div key={figure}>
            <p className="flex justify-between gap-2 text-sm">
              {name} {gap && <b>{say(gap.label, t)}</b>}
            </p>
            <div className="lane" aria-hidden>
              {gap && (
                <span
                  className="gap"
                  style={{ left: `${percent(gap.from)}%`, width: `${percent(gap.to - gap.from)}%` }}
                />
              )}
              <span className="runner" style={{ left: `${percent(position)}%` }} />
            </div>
          </div>
        );
      })}
    </div>
  );
}
