import type { ReactNode } from "react";
import type { Status } from "@/lib/rules/game/contract";
import type { Meter } from "@/lib/rules/sheets/contract";
import { say, type T } from "@/messages/translate";

export function StatusLine({ status, t }: { status: Status; t: T }): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5 empty:hidden">
      {status.meters.map((meter, index) => (
        <MeterView key={index} meter={meter} t={t} />
      ))}
      {status.conditions.length > 0 && (
        <span className="badges">
          {" "}
          {status.conditions.map((condition, index) => (
            <span key={index} className="badge">
              {say(condition, t)}
            </span>
          ))}
        </span>
      )}
    </div>
  );
}

export function MeterView({ meter, t }: { meter: Meter; t: T }): ReactNode {
  const label = say(meter.label, t);
  if (meter.type === "boxes") {
    return (
      <span
        className="meter"
        role="img"
        aria-label={t("game.boxes", { label, marked: meter.marked, total: meter.total })}
      >
        {label}
        {Array.from({ length: meter.total }, (_, index) => (
          <span key={index} className="box" data-marked={index < meter.marked || undefined} />
        ))}
      </span>
    );
  }
  const { value, max } = meter;
  return (
    <span className="meter">
      {label} <b>{max === null ? value : `${value}/${max}`}</b>
      {max !== null && max > 0 && (
        <span className="gauge" aria-hidden>
          <span style={{ width: `${Math.min(Math.max(value / max, 0), 1) * 100}%` }} />
        </span>
      )}
    </span>
  );
}
