import { Fragment, type ReactNode } from "react";
import { listed, roleName, type Wording } from "@/components/campaigns/wording";
import { Time } from "@/components/ui/time";
import { HOUR_MS } from "@/lib/durations";
import type { WaitedOn } from "@/lib/server/turns/views";

/** Whom a scene waits on, longest first. Waits that began within an hour share the earliest time. */
export function Waiting({ waiting, ...wording }: Wording & { waiting: WaitedOn[] }): ReactNode {
  const { t } = wording;
  if (waiting.length === 0) return null;
  const groups: { since: Date; members: WaitedOn[] }[] = [];
  for (const one of waiting) {
    const last = groups.at(-1);
    if (last && Number(one.since) - Number(last.since) < HOUR_MS) last.members.push(one);
    else groups.push({ since: one.since, members: [one] });
  }
  return (
    <p className="hint mt-1">
      {waiting.some(({ yours }) => yours) && <span className="badge strong mr-2">{t("turns.yours")}</span>}
      {t("turns.waitingOn")}
      {groups.map(({ since, members }, index) => (
        <Fragment key={index}>
          {index > 0 ? "; " : " "}
          <b className="text-ink font-semibold">{listed(namesOf(members, wording), t)}</b>
          {`, ${t("turns.since")} `}
          <Time at={since} t={t} />
        </Fragment>
      ))}
    </p>
  );
}

/** The GM is not named beside "GM (for Irene)", which would read as two people. */
function namesOf(members: WaitedOn[], wording: Wording): string[] {
  const standsIn = members.some(({ character, gm }) => character && gm);
  return members.filter(({ character }) => character || !standsIn).map((one) => nameOf(one, wording));
}

function nameOf({ character, gm }: WaitedOn, wording: Wording): string {
  const title = roleName("gm", wording);
  if (!character) return title;
  return gm ? wording.t("turns.gmFor", { gm: title, name: character.name }) : character.name;
}
