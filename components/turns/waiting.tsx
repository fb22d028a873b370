import { Fragment, type ReactNode } from "react";
import { roleName, type Wording } from "@/components/campaigns/wording";
import { Time } from "@/components/ui/time";
import type { Awaited } from "@/lib/server/turns/views";
import type { T } from "@/messages/translate";

export function listed(names: string[], t: T): string {
  return new Intl.ListFormat(t("common.locale")).format(names);
}

/** Whom a scene waits on. Those awaited since the same minute share it. */
export function Waiting({ waiting, ...wording }: Wording & { waiting: Awaited[] }): ReactNode {
  const { t } = wording;
  if (waiting.length === 0) return null;
  const together = (one: Awaited): Awaited[] => waiting.filter((other) => minuteOf(other) === minuteOf(one));
  const firsts = waiting.filter((one) => together(one)[0] === one);
  return (
    <p className="hint mt-1">
      {waiting.some(({ yours }) => yours) && <span className="badge strong mr-2">{t("turns.yours")}</span>}
      {t("turns.waitingOn")}
      {firsts.map((first, index) => (
        <Fragment key={minuteOf(first)}>
          {index > 0 ? "; " : " "}
          <b className="text-ink font-semibold">
            {listed(
              together(first).map((one) => nameOf(one, wording)),
              t,
            )}
          </b>
          {`, ${t("turns.since")} `}
          <Time at={first.since} t={t} />
        </Fragment>
      ))}
    </p>
  );
}

function minuteOf({ since }: Awaited): number {
  return Math.floor(since.getTime() / 60_000);
}

function nameOf({ character, gm }: Awaited, wording: Wording): string {
  const title = roleName("gm", wording);
  if (!character) return title;
  return gm ? wording.t("turns.gmFor", { gm: title, name: character.name }) : character.name;
}
