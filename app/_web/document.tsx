import type { ReactNode } from "react";
import { FontLinks } from "@/app/_fonts/font-links";
import { PlainFailure } from "@/components/site/plain-failure";
import { PlainNotFound } from "@/components/site/plain-not-found";
import { SiteFooter } from "@/components/site/site-footer";
import { SiteHeader } from "@/components/site/site-header";
import { PageFallback } from "@/components/ui/page-fallback";
import { PageScript } from "@/components/ui/page-script";
import { countsFor } from "@/lib/server/accounts/counts";
import { InstallTags } from "./install";
import type { Onlooker } from "./visitor";

const WITHOUT_SCRIPT = ".needs-script{display:none!important}.without-script{display:inline-flex!important}";

/** What stands around every page. */
export async function documentFor(
  { viewer, locale, theme, path, t }: Onlooker,
  page: ReactNode,
  head?: ReactNode,
): Promise<ReactNode> {
  const account = viewer && (await countsFor(viewer));
  return (
    <html lang={locale} data-theme={theme}>
      <head>
        {head}
        <InstallTags locale={locale} />
      </head>
      <body>
        <FontLinks />
        <noscript>
          <style dangerouslySetInnerHTML={{ __html: WITHOUT_SCRIPT }} />
        </noscript>
        <PageScript
          accountId={viewer?.id ?? null}
          locale={locale}
          noAnswer={t("errors.noAnswer")}
          offline={t("composer.offline.notSent")}
        >
          <SiteHeader account={account} path={path} t={t} />
          <PageFallback
            notFound={<PlainNotFound guest={!viewer} path={path} t={t} />}
            failure={<PlainFailure locale={locale} path={path} t={t} />}
          >
            <main id="content">{page}</main>
          </PageFallback>
          <SiteFooter locale={locale} theme={theme} t={t} />
        </PageScript>
      </body>
    </html>
  );
}
