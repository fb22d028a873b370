import rehypeStringify from "rehype-stringify";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import remarkRehype from "remark-rehype";
import sharp from "sharp";
import { unified } from "unified";
import { describe, expect, test } from "vitest";
import { inItsLanguage } from "@/components/book/words";
import { uploadImage } from "@/lib/server/images/upload";
import { publicUrl } from "@/lib/server/site/settings";
import { bookFile, picture } from "@/lib/server/testing/book";
import { ana, bruno, gm, guest } from "@/lib/server/testing/cast";
import { perform, setSheet } from "@/lib/server/testing/game";
import { roll, rollAs, write } from "@/lib/server/testing/play";
import { makeCharacter, makeScene, makeTable } from "@/lib/server/testing/table";
import { unzip } from "@/lib/server/testing/unzip";
import { EPUB } from "./epub/epub";
import { MARKDOWN } from "./markdown/markdown";
import { PRINTABLE } from "./printable";
import { downloadBook } from "./volume";

const epubOf = async (viewer, campaignId, edition?) => unzip(await bookFile(viewer, campaignId, EPUB, edition));
const named = (files, pattern) => [...files.keys()].filter((name) => pattern.test(name));

async function textOf(viewer, campaignId, format, edition?) {
  if (format !== EPUB) return String(await bookFile(viewer, campaignId, format, edition));
  const files = await epubOf(viewer, campaignId, edition);
  return named(files, /\.(xhtml|opf|ncx)$/)
    .map((name) => files.get(name))
    .join("");
}

describe.each([EPUB, MARKDOWN, PRINTABLE])("the $extension file", (format) => {
  test("holds the secrets of whoever asks, marked, and none in a reader's edition", async () => {
    const { campaignId, sceneId, irene } = await makeTable();
    await write(gm, sceneId, "Open", { privateNotes: [{ text: "albatross", audience: [irene] }] });
    const before = await bookFile(bruno, campaignId, format, { notes: "on" });
    await write(gm, sceneId, "barnacle", { audience: [irene] });
    await write(gm, await makeScene(campaignId, { title: "capstan", cast: [irene] }));
    await roll(gm, sceneId, { reason: "dinghy", hidden: true });
    await makeCharacter(gm, campaignId, "ensign", { npc: true });
    const found = async (viewer, edition = {}) =>
      [
        ...new Set(
          (await textOf(viewer, campaignId, format, { notes: "on", ...edition })).match(
            /albatross|barnacle|capstan|dinghy|ensign/g,
          ),
        ),
      ].sort();

    expect(await found(gm)).toEqual(["albatross", "barnacle", "capstan", "dinghy", "ensign"]);
    expect(await found(ana)).toEqual(["albatross", "barnacle", "capstan"]);
    expect(await textOf(ana, campaignId, format)).toContain("(Only Irene and GM)");
    expect(await found(gm, { as: "reader" })).toEqual([]);
    expect((await bookFile(bruno, campaignId, format, { notes: "on" })).equals(before)).toBe(true);
    expect((await downloadBook(bruno, campaignId, {}, format, inItsLanguage)).total).toBe(1);
  });

  test("words rolls and actions in the campaign's language, only when asked", async () => {
    const { campaignId, sceneId, irene, tomas } = await makeTable({ language: "es" });
    await setSheet(irene, {
      weapons: [{ id: "pistol", name: "Pistola", kind: "firearm", damage: 2, range: 25, capacity: 6 }],
    });
    await perform(ana, sceneId, irene, "shoot", { target: tomas, range: "short" });
    const rollId = await roll(ana, sceneId, {
      reason: "Trepar",
      formula: "1d4+20",
      difficulty: 10,
      characterId: irene,
    });
    await write(ana, sceneId, "Subo.", { notes: "Despacio" });
    const [{ total }] = (await rollAs(ana, rollId)).results;

    const text = await textOf(guest, campaignId, format, { notes: "on" });
    expect(text).toContain("Trepar · Irene · 1d4 + 20 · Pendiente");
    expect(text).toContain(`${total - 20} + 20 = ${total} contra 10`);
    expect(text).toMatch(/Irene: Disparo a Tomás.*contra Corta 15.*Notas de juego.*Despacio/s);
    expect(await textOf(guest, campaignId, format)).not.toMatch(/Trepar|Disparo|Despacio/);
  });
});

describe("an EPUB", () => {
  test("keeps speech, whispers, thought and tags", async () => {
    const { campaignId, sceneId, irene } = await makeTable();
    await write(ana, sceneId, "[Radio] **Ven.** ***Ya.*** *No vendrá.*", { characterId: irene });
    const text = await textOf(guest, campaignId, EPUB);
    expect(text).toContain('<span data-tag="Radio">[Radio]</span> <strong>Ven.</strong>');
    expect(text).toContain('<strong data-whisper=""><em>Ya.</em></strong> <em>No vendrá.</em>');
  });

  test("has a cover and images, but none that its reader may not see", async () => {
    const { campaignId, sceneId } = await makeTable();
    const [shown, secret] = [
      await uploadImage(gm, campaignId, await picture(3000, 1500)),
      await uploadImage(gm, campaignId, await picture()),
    ];
    await write(gm, sceneId, `![Map](/images/${shown}) ![Again](/images/${shown})`);
    await write(gm, sceneId, `![](/images/${secret})`, { audience: [] });
    await write(ana, sceneId, `![A guess](/images/${secret})`);

    const files = await epubOf(gm, campaignId, { as: "reader" });
    expect(named(files, /\.jpg$/)).toEqual(["book/cover.jpg", `book/images/${shown}.jpg`]);
    expect(await sharp(files.get(`book/images/${shown}.jpg`)).metadata()).toMatchObject({
      format: "jpeg",
      width: 1600,
      height: 800,
    });
    expect(named(await epubOf(gm, campaignId), /\.jpg$/)).toHaveLength(3);
  });

  test("splits a long scene into small files, with every post once and in order, under one line of the contents", async () => {
    const { campaignId, sceneId } = await makeTable();
    const marks = Array.from({ length: 105 }, (_, index) => `post${index}`);
    for (const mark of marks) await write(gm, sceneId, `${mark} ${"ñandú ".repeat(500)}`);
    const files = await epubOf(guest, campaignId);
    const parts = named(files, /chapter/).map((name) => files.get(name));
    expect(parts.length).toBeGreaterThan(3);
    expect(Math.max(...parts.map(({ length }) => length))).toBeLessThan(125_000);
    expect(parts.join("").match(/post\d+/g)).toEqual(marks);
    expect(String(files.get("book/contents.xhtml")).match(/chapter-\d/g)).toHaveLength(1);
  });
});

describe("the Markdown", () => {
  const read = async (campaignId) =>
    String(
      await unified()
        .use([
          remarkParse,
          remarkGfm,
          [remarkRehype, { allowDangerousHtml: true }],
          [rehypeStringify, { allowDangerousHtml: true }],
        ])
        .process(await textOf(guest, campaignId, MARKDOWN)),
    );

  test("reads in another program as the post does here", async () => {
    const { campaignId, sceneId, irene } = await makeTable({ title: "# A *title* <b>" });
    await write(ana, sceneId, "“Come,” I say.\n1. No list <script>x</script> `code` [up](/campaigns)", {
      characterId: irene,
    });
    const html = await read(campaignId);
    expect(html).toContain("<h1># A *title* &#x3C;b></h1>");
    expect(html).toContain(
      "<h2>The quay</h2>\n<h3>Irene</h3>\n<p><strong>“Come,”</strong> I say.<br>\n1. No list &#x3C;script>x&#x3C;/script> `code` ",
    );
    expect(html).toContain(`<a href="${publicUrl("/campaigns")}">up</a>`);
  });
});
