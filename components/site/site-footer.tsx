import type { ReactNode } from "react";
import { type Theme, THEMES } from "@/app/_web/theme";
import { type Locale, LOCALES } from "@/lib/locales";
import { GUIDES, paths } from "@/lib/paths";
import type { T } from "@/messages/translate";

export function SiteFooter({ locale, theme, t }: { locale: Locale; theme: Theme; t: T }): ReactNode {
  return (
    <footer className="site-footer">
      <p className="tools">
        <a href={paths.directory}>{t("campaigns.publicOnes")}</a>
        {GUIDES.map((guide) => (
          <a key={guide} href={paths.guide(guide)}>
            {t(`guides.${guide}`)}
          </a>
        ))}
      </p>
      <form method="post" action={paths.preferences}>
        <div role="group" aria-label={t("common.language")}>
          {LOCALES.map((one) => (
            <button key={one} name="locale" value={one} lang={one} className="toggle" aria-pressed={one === locale}>
              {t(`common.languages.${one}`)}
            </button>
          ))}
        </div>
        <div role="group" aria-label={t("common.theme")}>
          {THEMES.map((one) => (
            <button key={one} name="theme" value={one} className="toggle" aria-pressed={one === theme}>
              {t(`common.themes.${one}`)}
            </button>
          ))}
        </div>
      </form>
    </footer>
  );
}
