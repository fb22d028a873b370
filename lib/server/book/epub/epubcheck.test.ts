import { execFile } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { jumbles, RUNS } from "@/lib/narration/testing/texts";
import { createCampaign } from "@/lib/server/campaigns/commands";
import { campaignInput } from "@/lib/server/campaigns/inputs";
import { characterInput, createCharacter } from "@/lib/server/characters/commands";
import { uploadImage } from "@/lib/server/images/upload";
import { parseInput } from "@/lib/server/input";
import { bookFile, picture } from "@/lib/server/testing/book";
import { ana, gm } from "@/lib/server/testing/cast";
import { roll, write } from "@/lib/server/testing/play";
import { scratchFolder } from "@/lib/server/testing/site";
import { makeScene, makeTable } from "@/lib/server/testing/table";
import { unzip } from "@/lib/server/testing/unzip";
import { EPUB } from "./epub";

const JAR = "/usr/share/java/epubcheck.jar";
const SLOW = { timeout: 300_000 };
const folder = scratchFolder();

const HOSTILE = "<b>&amp; ]]> \"q\" 'a' \u0001\u0008\u000b\u001b\u007f\u0085\u009f\ufdd0\ufffe\uffff\ud800 😀 שלום";
const LINKS = [
  ...["/campaigns?a=1&b=[2]#c#d", "/a%zz%", "/ñ|^{}`", "HTTPS://Example.org/a\\b", "https://ñandú.example/é?é#é"],
  ...[
    "http://under_score.example",
    "http://-a.example",
    "http://a..example",
    "http://a.1x",
    "http://[::1]:80/x",
    "http://[x",
  ],
  ...[
    "http://u:p@example.org",
    "http://example.org:99999",
    "http://example.org.",
    "http://%",
    "http://1.2.3.4",
    "https://?",
  ],
  ...["mailto:a@example.org?subject=[é]", "mailto:?", "mailto:#", "mailto://x", "mailto:%"],
];

function checked(name: string, make: () => Promise<Buffer>) {
  test(name, SLOW, async ({ skip }) => {
    skip(!existsSync(JAR) && !process.env.CI, "Debian's epubcheck package is not installed");
    const file = join(folder, `${name.replace(/\W/g, "-")}.epub`);
    writeFileSync(file, await make());
    // A check is too short to repay Java's optimising compiler.
    const options = ["-XX:TieredStopAtLevel=1", "-jar", JAR, file, "--failonwarnings", "--quiet"];
    const said = await new Promise((resolve) =>
      execFile("java", options, (error, _, faults) => resolve(error ? faults || error.message : "")),
    );
    expect(said).toBe("");
  });
}

checked("the EPUB of an empty campaign passes EPUBCheck", async () => {
  const input = parseInput(campaignInput, {
    title: "\uffff",
    synopsis: "\u0001",
    system: "freeform",
    visibility: "private",
  });
  return bookFile(gm, await createCampaign(gm, input, "es"), EPUB);
});

checked("the EPUB of a campaign full of hostile text passes EPUBCheck", async () => {
  const { campaignId, sceneId, irene } = await makeTable({ title: HOSTILE, synopsis: `${HOSTILE}\n\nMore` });
  const character = parseInput(characterInput, { name: HOSTILE, description: HOSTILE });
  const characterId = await createCharacter(ana, campaignId, character, { portrait: await picture() });
  const image = await uploadImage(ana, campaignId, await picture());
  const absent = "/images/00000000000000000000";
  const links = LINKS.map((link) => `[a link](${link}) ${link}`).join("\n");
  const notes = `| a | b | c |\n| :- | :-: | -: |\n| ${HOSTILE} |\n\n| lone |\n| - |\n\n0. x\n   - [ ] y\n\n\`\`\`\n${HOSTILE}\n\`\`\`\n\n~~no~~\n\n#\n\n${links}`;

  await roll(ana, sceneId, { reason: HOSTILE, difficulty: 10, characterId });
  await write(ana, sceneId, `[<&>] **${HOSTILE}** ***a*** *b*\n\n---\n\n# ${HOSTILE}\n\n> ${links}`, {
    characterId,
    notes,
  });
  await write(ana, sceneId, `![${HOSTILE}](/images/${image}) ![](${absent}) [![in a link](${absent})](/)`, {
    characterId,
  });
  await write(gm, sceneId, HOSTILE, { alias: HOSTILE, privateNotes: [{ text: HOSTILE, audience: [irene] }] });
  for (const title of [HOSTILE, "\uffff"]) await write(gm, await makeScene(campaignId, { title, cast: [irene] }));
  for (const text of fc.sample(jumbles, { ...RUNS, numRuns: 60 }))
    await write(gm, sceneId, `a ${text}`, { notes: text });
  for (const letter of "abc") await write(gm, sceneId, `${letter} `.repeat(24_000));

  const epub = await bookFile(ana, campaignId, EPUB, { notes: "on" });
  const files = await unzip(epub);
  expect(String(files.get("book/chapter-1-1.xhtml"))).toMatch(/<img class="portrait" src="images\/\w+\.jpg"/);
  expect(files.has("book/chapter-1-2.xhtml")).toBe(true);
  return epub;
});
