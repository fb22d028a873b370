import type { ReactNode } from "react";
import { type Guide, paths } from "@/lib/paths";
import type { T } from "@/messages/translate";

/** For where someone may be meeting the product for the first time. */
export function GuideLink({ guide, t }: { guide: Guide; t: T }): ReactNode {
  return (
    <p className="hint">
      {t("common.firstTime")} <a href={paths.guide(guide)}>{t(`guides.${guide}`)}</a>
    </p>
  );
}
