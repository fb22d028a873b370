import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Locale } from "@/lib/locales";
import { renderText } from "@/lib/narration/render";
import type { SystemId } from "@/lib/rules/registry";

/** `serve` sets this, since bundled code cannot tell where the package is. */
export const PACKAGE_FOLDER_VARIABLE = "BITACORA_PACKAGE_FOLDER";

// Posts keep every line break, but in the docs one inside a paragraph is only where the line was wrapped.
const WRAP = /(?<=[^\n|])\n *(?![\n|#]| *(?:[-*]|\d+\.) )/g;

/** A system's page of docs/rules as HTML, without its title. */
export async function rulesPage(system: SystemId, locale: Locale): Promise<string> {
  const file = join(
    /* turbopackIgnore: true */ process.env[PACKAGE_FOLDER_VARIABLE] ?? ".",
    "docs/rules",
    locale,
    `${system}.md`,
  );
  const markdown = (await readFile(file, "utf8"))
    .replace(/^# .*\n/, "")
    .replace(WRAP, " ")
    .replace(/^#(#+ )/gm, "$1");
  return renderText(markdown, { mode: "markdown", dialogue: "dashes", guess: false }).html;
}
