import type { ReactNode } from "react";
import { Prose, Section } from "@/components/ui/page";
import { anchor } from "@/lib/paths";
import type { ManualPage } from "@/lib/server/site/manual";
import type { T } from "@/messages/translate";

/** Sections go by number, so a link to one holds in either language. */
const anchorOf = (index: number): string => anchor(String(index + 1));

export function Manual({ page: { intro, sections }, t }: { page: ManualPage; t: T }): ReactNode {
  return (
    <>
      <Prose html={intro} className="manual" />
      <nav aria-label={t("guides.contents")}>
        <ol className="contents-list gap-x-12 sm:columns-2">
          {sections.map(({ title }, index) => (
            <li key={title}>
              <a href={`#${anchorOf(index)}`}>{title}</a>
            </li>
          ))}
        </ol>
      </nav>
      {sections.map(({ title, html }, index) => (
        <div key={title} id={anchorOf(index)} className="scroll-mt-4">
          <Section title={title}>
            <Prose html={html} className="manual [&_li+li]:mt-2 [&_tr]:scroll-mt-16 [&_tr:target]:bg-shade" />
          </Section>
        </div>
      ))}
    </>
  );
}
