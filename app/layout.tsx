import "./_styles/site.css";
import { headers } from "next/headers";
import { unstable_rethrow } from "next/navigation";
import type { ReactNode } from "react";
import { PlainFailure } from "@/components/site/plain-failure";
import { PageFallback } from "@/components/ui/page-fallback";
import { requestedPath } from "@/lib/server/site/caller";
import { translatorFor } from "@/messages";
import { documentFor } from "./_web/document";
import { siteMetadata } from "./_web/metadata";
import { visitor, visitorLocale } from "./_web/visitor";

export const generateMetadata = siteMetadata;

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  try {
    return await documentFor(await visitor(), children);
  } catch (error) {
    unstable_rethrow(error);
    // It still fails, but inside something that has words for a browser without JavaScript.
    const [locale, path] = [await visitorLocale(), requestedPath(await headers())];
    return (
      <PageFallback failure={<PlainFailure locale={locale} path={path} t={translatorFor(locale)} />}>
        <Failure error={error} />
      </PageFallback>
    );
  }
}

function Failure({ error }: { error: unknown }): never {
  throw error;
}
