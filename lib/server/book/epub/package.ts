import { x } from "xastscript";
import { paths } from "@/lib/paths";
import { publicUrl } from "@/lib/server/site/settings";
import { cleanLine } from "@/lib/text";
import type { Volume } from "../volume";
import { xmlDocument, xmlOf } from "../xml";
import { xhtmlFile } from "./xhtml";

export const FOLDER = "book";
export const PACKAGE_FILE = "package.opf";
export const COVER_FILE = "cover.jpg";
export const NAV_FILE = "contents.xhtml";
export const NCX_FILE = "contents.ncx";

const XHTML = "application/xhtml+xml";
const TYPES: Record<string, string> = {
  xhtml: XHTML,
  css: "text/css",
  jpg: "image/jpeg",
  ncx: "application/x-dtbncx+xml",
};
const PROPERTIES: Record<string, string> = { [COVER_FILE]: "cover-image", [NAV_FILE]: "nav" };

/** A line of the contents. */
export interface Heading {
  file: string;
  title: string;
}

export function containerFile(): string {
  const rootfile = x("rootfile", {
    "full-path": `${FOLDER}/${PACKAGE_FILE}`,
    "media-type": "application/oebps-package+xml",
  });
  const xmlns = "urn:oasis:names:tc:opendocument:xmlns:container";
  return xmlDocument(x("container", { xmlns, version: "1.0" }, x("rootfiles", {}, rootfile)));
}

export function navFile({ campaign, words }: Volume, headings: Heading[]): string {
  const title = words.t("book.contents");
  const list = x(
    "ol",
    headings.map(({ file, title }) => x("li", {}, x("a", { href: file }, title))),
  );
  const nav = x("nav", { "epub:type": "toc", role: "doc-toc" }, x("h2", { class: "chapter" }, title), list);
  return xhtmlFile(title, campaign.language, xmlOf(nav));
}

/** The contents again, for e-readers older than EPUB 3. */
export function ncxFile(volume: Volume, headings: Heading[]): string {
  const points = headings.map(({ file, title }) =>
    x("navPoint", { id: idOf(file) }, x("navLabel", {}, x("text", title)), x("content", { src: file })),
  );
  return xmlDocument(
    x(
      "ncx",
      { xmlns: "http://www.daisy.org/z3986/2005/ncx/", version: "2005-1" },
      x("head", {}, x("meta", { name: "dtb:uid", content: identifierOf(volume) })),
      x("docTitle", {}, x("text", volume.campaign.title)),
      x("navMap", points),
    ),
  );
}

/** `files` are all the others, with the texts in reading order. */
export function packageFile(volume: Volume, files: string[]): string {
  const { campaign, authors, words, modified } = volume;
  const typeOf = (file: string): string | undefined => TYPES[file.split(".").at(-1) ?? ""];
  const description = cleanLine(campaign.synopsis);
  const metadata = x(
    "metadata",
    { "xmlns:dc": "http://purl.org/dc/elements/1.1/" },
    x("dc:identifier", { id: "identifier" }, identifierOf(volume)),
    x("dc:title", campaign.title),
    x("dc:language", campaign.language),
    authors.map((name) => x("dc:creator", words.person(name))),
    description ? x("dc:description", description) : null,
    x("meta", { property: "dcterms:modified" }, modified.toISOString().replace(/\.\d+/, "")),
    x("meta", { name: "cover", content: idOf(COVER_FILE) }),
  );
  const items = files.map((href) =>
    x("item", { id: idOf(href), href, "media-type": typeOf(href), properties: PROPERTIES[href] }),
  );
  const spine = files.filter((file) => typeOf(file) === XHTML).map((file) => x("itemref", { idref: idOf(file) }));
  return xmlDocument(
    x(
      "package",
      { xmlns: "http://www.idpf.org/2007/opf", version: "3.0", "unique-identifier": "identifier" },
      metadata,
      x("manifest", items),
      x("spine", { toc: idOf(NCX_FILE) }, spine),
    ),
  );
}

function identifierOf({ campaign }: Volume): string {
  return publicUrl(paths.campaign(campaign.id, "book"));
}

function idOf(file: string): string {
  return file.replace(/\W/g, "-");
}
