import type { ReactNode } from "react";
import { closeRollAction, decideAction } from "@/app/_actions/game";
import { ActionButton } from "@/components/ui/action-button";
import { ScriptButton } from "@/components/ui/script-button";
import { paths } from "@/lib/paths";
import type { PauseView } from "@/lib/rules/game/project";
import { say, type T } from "@/messages/translate";

interface Props {
  rollId: string;
  pause: PauseView;
  isGm: boolean;
  inForm: boolean;
  t: T;
}

/** The question that an open roll waits on. Only whoever may answer it has options. */
export function Decision({ rollId, pause, isGm, inForm, t }: Props): ReactNode {
  const Button = inForm ? ScriptButton : ActionButton;
  return (
    <div className="aside warning stack gap-2">
      <p className="font-semibold">{say(pause.prompt, t)}</p>
      <div className="actions empty:hidden">
        {pause.options.map(({ id, label }) => (
          <Button key={pause.step + id} action={decideAction} hidden={{ id: rollId, step: pause.step, option: id }}>
            {say(label, t)}
          </Button>
        ))}
        {inForm && (
          <a href={paths.roll(rollId)} className="button without-script">
            {t("game.decide")}
          </a>
        )}
        {isGm && (
          <Button action={closeRollAction} hidden={{ id: rollId }}>
            {t("game.closeRoll")}
          </Button>
        )}
      </div>
    </div>
  );
}
