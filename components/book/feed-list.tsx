import type { ReactNode } from "react";
import { CopyField } from "@/components/ui/copy-field";
import { Disclosure } from "@/components/ui/page";
import type { FeedAddresses } from "@/lib/server/feeds/addresses";
import type { T } from "@/messages/translate";

export function FeedList({ feeds, t }: { feeds: FeedAddresses; t: T }): ReactNode {
  const address = (label: string, url: string): ReactNode => (
    <div key={url} className="flex flex-col gap-1">
      <p className="font-semibold">{label}</p>
      <CopyField value={url} label={label} copy={t("common.copy")} copied={t("common.copied")} />
    </div>
  );
  return (
    <>
      {address(t("book.feed.campaign"), feeds.url)}
      {feeds.scenes.length > 0 && (
        <Disclosure summary={t("book.feed.scenes")}>
          {feeds.scenes.map(({ title, url }) => address(title, url))}
        </Disclosure>
      )}
    </>
  );
}
