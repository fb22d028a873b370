import type { ReactNode } from "react";
import { setPreferenceAction } from "@/app/_actions/accounts";
import { Form, Submit } from "@/components/ui/form";
import { type Locale, LOCALES } from "@/lib/locales";
import type { T } from "@/messages/translate";

export const THEMES = ["auto", "light", "dark"] as const;

export function SiteFooter({ locale, theme, t }: { locale: Locale; theme: string; t: T }): ReactNode {
  return (
    <footer className="site-footer">
      <Form action={setPreferenceAction} className="flex flex-wrap justify-between gap-x-6">
        <div role="group" aria-label={t("common.language")}>
          {LOCALES.map((one) => (
            <Submit key={one} name="locale" value={one} lang={one} className="toggle" aria-pressed={one === locale}>
              {t(`common.languages.${one}`)}
            </Submit>
          ))}
        </div>
        <div role="group" aria-label={t("common.theme")}>
          {THEMES.map((one) => (
            <Submit key={one} name="theme" value={one} className="toggle" aria-pressed={one === theme}>
              {t(`common.themes.${one}`)}
            </Submit>
          ))}
        </div>
      </Form>
    </footer>
  );
}
