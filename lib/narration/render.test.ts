import { describe, expect, test } from "vitest";
import { imageMarkup } from "./image-markup";
import { quoteText } from "./quote";
import { renderText } from "./render";
import { MAX_NESTING, MAX_TEXT_LENGTH } from "./style";
import { IMAGE_ID, MARKDOWN, read, STORY, textIn } from "./testing/reading";

const AWKWARD_NAMES = [
  "Ana",
  "a](/b) [c",
  "**_a_** `b` ~c~",
  "a\\",
  "note=1",
  "/nota",
  "[private=x]",
  "<b>&amp;|",
  "www.a.es",
];

describe.each([STORY, MARKDOWN])("in $mode mode", (style) => {
  const expectRefusal = (text: string, code: string, values = {}) =>
    expect(() => renderText(text, style)).toThrow(expect.objectContaining({ kind: "invalid", code, values }));

  test("counts length in characters", () => {
    for (const character of ["a", "🎲", "e\u0301", "\r\n"]) renderText(character.repeat(MAX_TEXT_LENGTH), style);
    expectRefusal("a".repeat(MAX_TEXT_LENGTH + 1), "textTooLong", { limit: MAX_TEXT_LENGTH });
    expectRefusal("a".repeat(MAX_TEXT_LENGTH * 100), "textTooLong", { limit: MAX_TEXT_LENGTH });
  });

  test.each(["> ", ">", ...(style === MARKDOWN ? ["- "] : [])])("limits the nesting of %j", (marker) => {
    renderText(`${marker.repeat(MAX_NESTING)}a`, style);
    expectRefusal(`${marker.repeat(MAX_NESTING + 1)}a`, "textTooDeep", { limit: MAX_NESTING });
  });

  test.each([
    "[private=Ana]a[/private]",
    "a [ NOTA = Ana] b",
    "[Privado=Ana]a",
    "[private to Ana]a[/private]",
    "[privada]a[ / Privada ]",
    "[note\u200b=a]",
    "`[Note\u00a0=",
    "\\[no\ufeffte=a]",
    "[pri\u00advate=a]",
    "[\u200fnota=a]",
    "[\u202anote\u202c=a]",
    "[\u2068private\u2069=a]",
  ])("refuses %j", (text) => expectRefusal(text, "privateMarkup"));

  test.each(["\v", "\f", "\u0085"])("ends a line at a word processor's %j", (end) => {
    const text = "—Ven —digo—. Ya.\nSalgo.\n\n> Adiós";
    expect(renderText(text.replaceAll("\n", end), style)).toEqual(renderText(text, style));
  });

  test.each([..."\u00ad\u200b\u200e\u200f\u202a\u2060\u2068"])("reads past a pasted invisible mark (%#)", (mark) => {
    const text = `# Puerto\n\n> [Ana](/posts/${IMAGE_ID})\n> —Ven —digo—. Ya.\n\n---\n\n**Voy** *luego*`;
    expect(renderText(text.replace(/^| /gm, `$&${mark}`), style)).toEqual(renderText(text, style));
  });

  test.each([
    ["https://example.org/a", "https://example.org/a", true],
    ["Http://example.org", "http://example.org", true],
    ["mailto:ana@example.org", "mailto:ana@example.org", true],
    ["/scenes/1", "/scenes/1", false],
  ])("links to %s", (target, href, isExternal) => {
    const rel = isExternal ? ' rel="nofollow ugc noopener noreferrer"' : "";
    expect(renderText(`[a](${target})`, style).html).toBe(`<p><a href="${href}"${rel}>a</a></p>`);
  });

  test.each(["//example.org", "/\\example.org", "</\t/example.org>", "javascript:x", "data:a", "ftp://a", "a", "#a"])(
    "leaves a link to %j as text",
    (target) => {
      const text = `Ver [a](${target}) y ![b](${target})`;
      expect(read(text, style)).toMatchObject({ visible: text, elements: [{ tagName: "p" }] });
    },
  );

  test("shows an uploaded image and links any other", () => {
    const uploaded = `![mapa](/images/${IMAGE_ID})`;
    const reading = read(`${uploaded} [${uploaded}](/a) ![b](https://example.org/b "c") ![](/images/x)`, style);
    expect(reading.imageIds).toEqual([IMAGE_ID]);
    expect(reading.named("img").map((image) => image.properties)).toEqual(
      Array(2).fill({ src: `/images/${IMAGE_ID}`, alt: "mapa", loading: "lazy" }),
    );
    expect(reading.named("a")).toHaveLength(3);
    expect(reading.visible.trim()).toBe("b (c) /images/x");
  });

  test("shows raw HTML as text", () => {
    const text = 'Un <span class="roll" data-tag="a">20</span>';
    expect(read(text, style)).toMatchObject({ visible: text, elements: [{ tagName: "p" }] });
  });

  test("lists only the posts linked inside a quote", () => {
    const text = "[a](/posts/a)\n\n> [b](/posts/b) [b](/posts/b#x)\n> > **[c](/posts/c)** [d](https://a.es/posts/d)";
    expect(renderText(text, style).quotedPostIds).toEqual(["b", "c"]);
  });

  test.each(AWKWARD_NAMES)("quotes a post by %j", (speaker) => {
    const reading = read(`${quoteText({ text: "**Uno**\r\n\r\n> dos", speaker, postId: "p1" })}Respondo`, style);
    expect(reading.quotedPostIds).toEqual(["p1"]);
    expect(reading.named("a").map(textIn)).toEqual([speaker]);
    expect(reading.speech).toEqual(["Uno"]);
    expect(reading.html).toMatch(/<\/blockquote>\n<p>Respondo<\/p>$/);
  });

  test("quotes a post that is already at the nesting limit", () => {
    const quote = quoteText({ text: `${"> ".repeat(MAX_NESTING)}a`, speaker: "", postId: "p1" });
    expect(renderText(quote, style).quotedPostIds).toEqual(["p1"]);
  });

  test.each([...AWKWARD_NAMES, ""])("keeps the alt text %j", (alt) => {
    expect(read(imageMarkup(IMAGE_ID, alt), style).named("img")[0]?.properties.alt).toBe(alt);
  });
});

test.each([
  ...[..."–―‒─−‐‑"].map((dash) => [`${dash}[Radio] Ven ${dash}digo${dash}. Ya.`, dash]),
  ...[..."\u200b\u200e\u2060"].map((unseen) => [`${unseen}—[Radio] Ven —digo—. Ya.`, "—"]),
])("reads %j as dialogue with the raya", (typed, dash) => {
  const { html } = renderText("—[Radio] Ven —digo—. Ya.", STORY);
  expect(html).toContain("<strong>Ya.</strong>");
  expect(renderText(typed, STORY).html).toBe(html.replaceAll("—", dash));
});

test("a minus sign before a number is no dash", () => {
  expect(renderText("—A −2 grados.", STORY).html).toBe("<p>—<strong>A −2 grados.</strong></p>");
});

test.each(["—-", "——", "\u200b---"])("%j breaks the scene", (typed) => {
  expect(renderText(typed, STORY).html).toBe("<hr>");
});
