import "./_fonts/fonts";
import "./_styles/site.css";
import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { PlainNotFound } from "@/components/site/plain-not-found";
import { SiteFooter, THEMES } from "@/components/site/site-footer";
import { SiteHeader } from "@/components/site/site-header";
import { PageFallback } from "@/components/ui/page-fallback";
import { PageScript } from "@/components/ui/page-script";
import { countsFor } from "@/lib/server/accounts/counts";
import { InstallTags } from "./_web/install";
import { siteMetadata } from "./_web/metadata";
import { THEME_COOKIE } from "./_web/theme";
import { visitor } from "./_web/visitor";

export const generateMetadata = siteMetadata;

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { viewer, locale, path, t } = await visitor();
  const chosen = (await cookies()).get(THEME_COOKIE)?.value;
  const theme = THEMES.find((one) => one === chosen) ?? "auto";
  const account = viewer && (await countsFor(viewer));
  return (
    <html lang={locale} data-theme={theme}>
      <body>
        <InstallTags locale={locale} />
        <noscript>
          <style>{".needs-script{display:none!important}.without-script{display:inline-flex!important}"}</style>
        </noscript>
        <PageScript locale={locale} noAnswer={t("errors.noAnswer")} offline={t("composer.offline.notSent")}>
          <SiteHeader account={account} path={path} t={t} />
          <PageFallback fallback={<PlainNotFound guest={!viewer} path={path} t={t} />}>
            <main id="content">{children}</main>
          </PageFallback>
          <SiteFooter locale={locale} theme={theme} t={t} />
        </PageScript>
      </body>
    </html>
  );
}
