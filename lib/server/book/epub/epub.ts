import type { Element } from "hast";
import { h } from "hastscript";
import { zip, type ZipEntry } from "@/lib/server/downloads/zip";
import { castPage, titlePage } from "../markup/front";
import type { Medium } from "../markup/prose";
import { STYLESHEET } from "../markup/stylesheet";
import { chapterTrees } from "../markup/whole";
import type { Chapter } from "../open";
import type { BookFormat, Volume } from "../volume";
import { drawCover } from "./cover";
import {
  containerFile,
  COVER_FILE,
  FOLDER,
  NAV_FILE,
  navFile,
  NCX_FILE,
  ncxFile,
  PACKAGE_FILE,
  packageFile,
} from "./package";
import { Pictures } from "./pictures";
import { bodiesOf, STYLESHEET_FILE, withStyledCell, xhtmlFile, xhtmlOf } from "./xhtml";

const TYPE = "application/epub+zip";
const TITLE_FILE = "title.xhtml";
const CAST_FILE = "characters.xhtml";

export const EPUB: BookFormat = {
  extension: "epub",
  type: TYPE,
  write: (volume, advance) => zip(entries(volume, advance), volume.modified),
};

// The package lists every file, and so comes last.
async function* entries(volume: Volume, advance: () => void): AsyncGenerator<ZipEntry> {
  yield { name: "mimetype", content: Buffer.from(TYPE) };
  yield { name: "META-INF/container.xml", content: containerFile() };
  const files = [];
  for await (const { name, content } of publication(volume, advance)) {
    files.push(name);
    yield { name: `${FOLDER}/${name}`, content };
  }
  yield { name: `${FOLDER}/${PACKAGE_FILE}`, content: packageFile(volume, files) };
}

async function* publication(volume: Volume, advance: () => void): AsyncGenerator<ZipEntry> {
  const { campaign, chapters, authors, words } = volume;
  const pictures = new Pictures(volume);
  const medium: Medium = { words, image: (id) => pictures.fileOf(id), portraits: true, adapt: withStyledCell };
  const page = (name: string, title: string, tree: Element): ZipEntry => ({
    name,
    content: xhtmlFile(title, campaign.language, xhtmlOf(tree)),
  });
  const cast = await castPage(volume, medium);
  const headings = [
    { file: TITLE_FILE, title: campaign.title },
    ...(cast ? [{ file: CAST_FILE, title: words.t("book.cast") }] : []),
    ...chapters.map((chapter) => ({ file: chapterFile(chapter, 1), title: chapter.title })),
  ];

  yield { name: STYLESHEET_FILE, content: STYLESHEET };
  yield { name: COVER_FILE, content: await drawCover(campaign.title, authors.map(words.person).join(" · ")) };
  yield page("cover.xhtml", words.t("book.cover"), h("div.cover", h("img", { src: COVER_FILE, alt: campaign.title })));
  yield page(TITLE_FILE, campaign.title, titlePage(volume));
  yield { name: NAV_FILE, content: navFile(volume, headings) };
  yield { name: NCX_FILE, content: ncxFile(volume, headings) };
  if (cast) yield page(CAST_FILE, words.t("book.cast"), cast);
  for (const chapter of chapters) {
    let part = 0;
    for await (const body of bodiesOf(chapterTrees(volume, chapter, medium, advance))) {
      yield { name: chapterFile(chapter, ++part), content: xhtmlFile(chapter.title, campaign.language, body) };
    }
  }
  yield* pictures.entries();
}

function chapterFile({ number }: Chapter, part: number): string {
  return `chapter-${number}-${part}.xhtml`;
}
