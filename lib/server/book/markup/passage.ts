import type { Element, ElementContent } from "hast";
import { h } from "hastscript";
import { anchor } from "@/lib/paths";
import { EVERYONE } from "@/lib/policy/audience";
import type { Chapter } from "../open";
import type { Passage } from "../passages";
import { type Medium, portableProse } from "./prose";
import type { Words } from "./words";

/** The one tree from which the EPUB, the Markdown, the printed page and the feeds are all written. */
export async function passageTree(passage: Passage, medium: Medium): Promise<Element> {
  const { words } = medium;
  const { t } = words;
  const parts = [
    passage.continues ? null : await byline(passage, medium),
    label(words.audience(passage.audience), passage.returned && t("posts.statuses.returned")),
    ...(await portableProse(passage.html, medium)),
    ...passage.rolls.map((roll) => {
      const [title, ...lines] = words.roll(roll);
      return h("blockquote.aside", h("p", h("b", title), ...lines.flatMap((line) => [h("br"), line])));
    }),
    passage.notesHtml ? await aside(label(t("common.gameNotes")), passage.notesHtml, medium) : null,
  ];
  for (const { audience, authorName, html } of passage.privateNotes) {
    const title = t(audience === EVERYONE ? "posts.revealedNote" : "posts.privateNoteBy", {
      name: words.person(authorName),
    });
    parts.push(await aside(label(title, words.audience(audience)), html, medium));
  }
  return h(passage.audience === EVERYONE ? "div.passage" : "div.passage.secret", { id: anchor(passage.id) }, parts);
}

export function chapterHeading({ id, title, cast }: Chapter, words: Words): Element {
  return h("header.chapter", { id: anchor(id) }, h("h2", title), label(words.audience(cast)));
}

export async function portrait(id: string | null, medium: Medium): Promise<Element | null> {
  const src = id && medium.portraits && (await medium.image(id));
  return src ? h("img.portrait", { src, alt: "" }) : null;
}

async function byline({ speaker }: Passage, medium: Medium): Promise<Element> {
  const face = await portrait(speaker.kind === "character" ? speaker.portraitId : null, medium);
  return h("h3.speaker", face, medium.words.speaker(speaker));
}

function label(...parts: (string | false)[]): Element | null {
  const text = parts.filter(Boolean).join(" · ");
  return text ? h("p.label", `(${text})`) : null;
}

async function aside(title: ElementContent | null, html: string, medium: Medium): Promise<Element> {
  return h("blockquote.aside", title, await portableProse(html, medium));
}
