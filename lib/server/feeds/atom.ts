import { toHtml } from "hast-util-to-html";
import type { Element } from "xast";
import { x } from "xastscript";
import { paths } from "@/lib/paths";
import { passageTree } from "@/lib/server/book/markup/passage";
import { imageOnSite } from "@/lib/server/book/markup/prose";
import type { Words } from "@/lib/server/book/markup/words";
import { xmlDocument } from "@/lib/server/book/xml";
import { publicUrl } from "@/lib/server/site/settings";
import { takingTurns } from "@/lib/server/site/taking-turns";
import type { Feed, FeedEntry } from "./feed";

export const ATOM_TYPE = "application/atom+xml";

export async function writeAtom(
  { campaign, title, path, url, createdAt, entries }: Feed,
  words: Words,
): Promise<string> {
  const updated = new Date(Math.max(+createdAt, ...entries.map((entry) => +entry.updated)));
  const stepAside = takingTurns();
  const elements = [];
  for (const entry of entries) {
    elements.push(await entryElement(entry, words));
    await stepAside();
  }
  return xmlDocument(
    x(
      "feed",
      { xmlns: "http://www.w3.org/2005/Atom", "xml:lang": campaign.language },
      x("id", publicUrl(path)),
      x("title", title),
      campaign.synopsis ? x("subtitle", campaign.synopsis) : null,
      x("updated", updated.toISOString()),
      x("link", { rel: "self", type: ATOM_TYPE, href: url }),
      x("link", { rel: "alternate", type: "text/html", href: publicUrl(path) }),
      x("icon", publicUrl("/icon.svg")),
      elements,
    ),
  );
}

async function entryElement(
  { passage, authorName, sceneTitle, open, published, updated }: FeedEntry,
  words: Words,
): Promise<Element> {
  const permalink = publicUrl(paths.post(passage.id));
  // The entry's title names the speaker.
  const tree = await passageTree(
    { ...passage, continues: true },
    { words, portraits: false, image: (id) => (open ? imageOnSite(id) : null) },
  );
  return x(
    "entry",
    {},
    x("id", permalink),
    x("title", words.t("book.feed.entry", { speaker: words.speaker(passage.speaker), scene: sceneTitle })),
    x("link", { rel: "alternate", type: "text/html", href: permalink }),
    x("author", {}, x("name", words.person(authorName))),
    x("published", published.toISOString()),
    x("updated", updated.toISOString()),
    x("content", { type: "html" }, toHtml(tree.children)),
  );
}
