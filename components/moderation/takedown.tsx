import type { ReactNode } from "react";
import { Time } from "@/components/ui/time";
import { personName } from "@/lib/former-member";
import type { TakedownView } from "@/lib/server/moderation/takedowns";
import type { T } from "@/messages/translate";

export function subjectName({ subjectName: name }: { subjectName: string | null }, t: T): string {
  return name === null ? t("admin.unnamed") : personName(name, t);
}

export function Takedown({ takedown, t, children }: { takedown: TakedownView; t: T; children: ReactNode }): ReactNode {
  return (
    <li className="card stack gap-2">
      <div>
        <h3 className="speaker">{t(`admin.takedowns.kinds.${takedown.kind}`, { name: subjectName(takedown, t) })}</h3>
        <p className="hint">
          <Time at={takedown.createdAt} t={t} />
        </p>
      </div>
      <div className="aside">
        <span className="eyebrow">{t("admin.reason")}</span>
        <p className="whitespace-pre-wrap">{takedown.reason}</p>
      </div>
      {children}
    </li>
  );
}
