import type { ReactNode } from "react";
import { type PageProps, queryOf, shown, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { campaignTrail } from "@/components/campaigns/wording";
import { Result } from "@/components/search/result";
import { SearchForm } from "@/components/search/search-form";
import { NextPageLink } from "@/components/ui/next-page-link";
import { Empty, Page } from "@/components/ui/page";
import { search, searchInput } from "@/lib/server/search/search";
import { soundQuery } from "@/lib/sound-query";

export const generateMetadata = titled((t) => t("search.title"));

export default async function SearchPage(props: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const query = soundQuery(searchInput, await queryOf(props));
  const input = searchInput.parse(query);
  const page = await shown(search(viewer, (await props.params).id, input));
  const { campaign, results, next } = page;
  return (
    <Page title={t("search.title")} trail={campaignTrail(campaign)}>
      <SearchForm page={page} input={input} t={t} />
      {results.length === 0 ? (
        <Empty>{t(Object.keys(query).length > 0 ? "search.nothing" : "search.start")}</Empty>
      ) : (
        <ol id="results" className="ruled" aria-label={t("search.results")}>
          {results.map((result) => (
            <Result key={result.noteId ?? result.postId} result={result} campaign={campaign} t={t} />
          ))}
        </ol>
      )}
      {next && (
        <NextPageLink query={{ ...query, after: next }} listId="results">
          {t("common.older")}
        </NextPageLink>
      )}
    </Page>
  );
}
