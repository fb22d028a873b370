import type { Metadata } from "next";
import type { ReactNode } from "react";
import { campaignMetadata } from "@/app/_web/metadata";
import { type PageProps, subject } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { ChapterPage } from "@/components/book/chapter-page";
import { getBookContents } from "@/lib/server/book/contents";
import { getBookPage } from "@/lib/server/book/page";
import { FrontPage } from "./front-page";

// A chapter or a post that is not in the reader's book opens it at the contents.
const opened = subject(async (viewer, id, { scene, from, notes }) => {
  const page = scene || from ? await getBookPage(viewer, id, { scene, from, withNotes: notes === "on" }) : null;
  return page ?? getBookContents(viewer, id);
});

export async function generateMetadata(props: PageProps): Promise<Metadata> {
  const view = await opened(props);
  const scene = "chapter" in view ? view.chapter : undefined;
  const title = scene?.title ?? (await visitor()).t("book.title");
  return campaignMetadata(view.campaign, `${title} · ${view.campaign.title}`, { scene });
}

export default async function BookPage(props: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const view = await opened(props);
  const reader = { signedIn: viewer !== null, t };
  return "chapter" in view ? <ChapterPage page={view} {...reader} /> : <FrontPage contents={view} {...reader} />;
}
