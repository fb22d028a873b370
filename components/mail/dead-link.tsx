import type { ReactNode } from "react";
import type { Link } from "@/components/ui/page";
import type { T } from "@/messages/translate";

export function DeadLink({ instead, t }: { instead: Link; t: T }): ReactNode {
  return (
    <>
      <p className="aside warning">{t("errors.linkExpired")}</p>
      <a className="button self-start" href={instead.href}>
        {instead.label}
      </a>
    </>
  );
}
