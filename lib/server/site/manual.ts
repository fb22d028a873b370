import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Locale } from "@/lib/locales";
import { renderText } from "@/lib/narration/render";
import { type Guide, GUIDES, paths } from "@/lib/paths";
import type { SystemId } from "@/lib/rules/registry";

/** `serve` sets this, since bundled code cannot tell where the package is. */
export const PACKAGE_FOLDER_VARIABLE = "BITACORA_PACKAGE_FOLDER";

// Posts keep every line break, but in the docs one inside a paragraph is only where the line was wrapped.
const WRAP = /(?<=[^\n|])\n *(?![\n|#]| *(?:[-*]|\d+\.) )/g;
const LINK_TO_FILE = /(?<=\]\()[\w./]*?(\w+)\.md(?=\))/g;
const RULE_ROW = /<tr>(?=<td>([A-Z]\d+)\n)/g;

export interface ManualPage {
  /** The HTML between the title and the first section. */
  intro: string;
  sections: { title: string; html: string }[];
}

export function rulesPage(system: SystemId, locale: Locale): Promise<ManualPage> {
  return readPage(`rules/${locale}/${system}.md`);
}

export function guidePage(guide: Guide, locale: Locale): Promise<ManualPage> {
  return readPage(`guides/${locale}/${guide}.md`);
}

async function readPage(name: string): Promise<ManualPage> {
  const file = join(/* turbopackIgnore: true */ process.env[PACKAGE_FOLDER_VARIABLE] ?? ".", "docs", name);
  const markdown = (await readFile(file, "utf8")).replaceAll("\r\n", "\n");
  const [intro = "", ...sections] = markdown.replace(/^# .*/, "").split(/^## /m);
  return {
    intro: render(intro),
    sections: sections.map((section) => {
      const [title = ""] = section.split("\n", 1);
      return { title, html: render(section.slice(title.length)) };
    }),
  };
}

function render(markdown: string): string {
  const text = markdown
    .replace(WRAP, " ")
    .replace(/^##(#+ )/gm, "$1")
    .replace(LINK_TO_FILE, (_, name: string) => pathOf(name));
  return renderText(text, { mode: "markdown", dialogue: "dashes", guess: false }).html.replace(
    RULE_ROW,
    '<tr id="$1">',
  );
}

function pathOf(name: string): string {
  const guide = GUIDES.find((one) => one === name);
  return guide ? paths.guide(guide) : paths.rules(name);
}
