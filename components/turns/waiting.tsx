import { Fragment, type ReactNode } from "react";
import { roleName, type Wording } from "@/components/campaigns/wording";
import { Time } from "@/components/ui/time";
import type { Awaited } from "@/lib/server/turns/views";
import type { T } from "@/messages/translate";

export function listed(names: string[], t: T): string {
  return new Intl.ListFormat(t("common.locale")).format(names);
}

/** Whom a scene waits on. Those awaited since the same moment share it. */
export function Waiting({ waiting, ...wording }: Wording & { waiting: Awaited[] }): ReactNode {
  const { t } = wording;
  if (waiting.length === 0) return null;
  const moments = [...new Set(waiting.map(({ since }) => since.getTime()))];
  const namesAt = (moment: number): string[] =>
    waiting.filter(({ since }) => since.getTime() === moment).map((one) => nameOf(one, wording));
  return (
    <p className="hint">
      {waiting.some(({ yours }) => yours) && <span className="badge strong mr-2">{t("turns.yours")}</span>}
      {t("turns.waitingOn")}
      {moments.map((moment, index) => (
        <Fragment key={moment}>
          {index > 0 ? "; " : " "}
          <b className="text-ink font-semibold">{listed(namesAt(moment), t)}</b>
          {`, ${t("turns.since")} `}
          <Time at={new Date(moment)} t={t} />
        </Fragment>
      ))}
    </p>
  );
}

function nameOf({ character, gm }: Awaited, wording: Wording): string {
  const title = roleName("gm", wording);
  if (!character) return title;
  return gm ? wording.t("turns.gmFor", { gm: title, name: character.name }) : character.name;
}
