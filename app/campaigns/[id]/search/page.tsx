import type { Metadata } from "next";
import type { ReactNode } from "react";
import { type PageProps, queryOf, shown } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { campaignTrail } from "@/components/campaigns/wording";
import { Result } from "@/components/search/result";
import { SearchForm } from "@/components/search/search-form";
import { Empty, Page } from "@/components/ui/page";
import { search, searchInput } from "@/lib/server/search/search";

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await visitor()).t("search.title"), robots: { index: false } };
}

export default async function SearchPage(props: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  // The form sends its empty fields too. A filter that makes no sense is left out, and the form shows it so.
  const given = Object.entries(await queryOf(props)).flatMap(([name, value]) =>
    value && name in searchInput.shape && searchInput.safeParse({ [name]: value }).success ? [[name, value]] : [],
  );
  const query: Record<string, string> = Object.fromEntries(given);
  const input = searchInput.parse(query);
  const page = await shown(search(viewer, (await props.params).id, input));
  const { campaign, results, next } = page;
  return (
    <Page title={t("search.title")} trail={campaignTrail(campaign)}>
      <SearchForm page={page} input={input} t={t} />
      {results.length === 0 ? (
        <Empty>{t(given.length > 0 ? "search.nothing" : "search.start")}</Empty>
      ) : (
        <ol id="results" className="ruled" aria-label={t("search.results")}>
          {results.map((result) => (
            <Result key={result.noteId ?? result.postId} result={result} campaign={campaign} t={t} />
          ))}
        </ol>
      )}
      {next && (
        <a className="button self-end" rel="next" href={`?${new URLSearchParams({ ...query, after: next })}#results`}>
          {t("common.older")}
        </a>
      )}
    </Page>
  );
}
