import type { ReactNode } from "react";
import type { T } from "@/messages/translate";

/** Stands before the first private part of a sheet. The public ones all come before it. */
export function PrivateMark({ parts, at, t }: { parts: { private: boolean }[]; at: number; t: T }): ReactNode {
  return (
    parts.findIndex((part) => part.private) === at && <p className="badge secret self-start">{t("game.privateSide")}</p>
  );
}
