import type { Element } from "hast";
import { h } from "hastscript";
import { paths } from "@/lib/paths";
import { visibleCharacters } from "@/lib/server/characters/queries";
import { db } from "@/lib/server/db/client";
import { publicUrl } from "@/lib/server/site/settings";
import type { Volume } from "../volume";
import { strictAddress } from "./address";
import { portrait } from "./passage";
import type { Medium } from "./prose";

export function titlePage({ campaign, chapters, authors, words }: Volume): Element {
  const address = publicUrl(paths.campaign(campaign.id));
  return h(
    "header.title-page",
    h("h1", campaign.title),
    h("p", words.authors(authors)),
    paragraphs(campaign.synopsis),
    h("p", h("a", { href: strictAddress(address) }, address)),
    chapters.length === 0 ? h("p", words.t("book.empty")) : null,
  );
}

/** Null when there is nobody to list. */
export async function castPage(volume: Volume, medium: Medium): Promise<Element | null> {
  const characters = await db().character.findMany({
    where: visibleCharacters(volume),
    select: { name: true, description: true, portraitId: true },
    orderBy: { createdAt: "asc" },
  });
  const entries = [];
  for (const { name, description, portraitId } of characters) {
    entries.push(h("div.passage", h("h3.speaker", await portrait(portraitId, medium), name), paragraphs(description)));
  }
  return entries.length > 0 ? h("div.cast", h("header.chapter", h("h2", volume.words.t("book.cast"))), entries) : null;
}

function paragraphs(text: string): Element[] {
  return text.split("\n").flatMap((line) => (line.trim() ? h("p", line) : []));
}
