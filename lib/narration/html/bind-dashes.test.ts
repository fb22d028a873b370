import { expect, test } from "vitest";
import { bindDashes } from "./bind-dashes";

const marked = (html: string) =>
  bindDashes(html)
    .replaceAll('<span data-dash="opens">—</span>', "⊢")
    .replaceAll('<span data-dash="closes">—</span>', "⊣");

test.each([
  [
    "<p>—<strong>Hola</strong> —digo—. <strong>Pasa.</strong></p>",
    "<p>⊢<strong>Hola</strong> ⊢digo⊣. <strong>Pasa.</strong></p>",
  ],
  ["<p>Sube. —<strong>Mira</strong></p>", "<p>Sube. ⊢<strong>Mira</strong></p>"],
  ["<p>Él —creo— miente</p>", "<p>Él ⊢creo⊣ miente</p>"],
  ["<p>Wait—</p>", "<p>Wait⊣</p>"],
  ["<p>Wait—<br>\nNo</p>", "<p>Wait⊣<br>\nNo</p>"],
  ["<p>—<em>no</em>—, dice</p>", "<p>⊢<em>no</em>⊣, dice</p>"],
])("the dashes of %j stay with their words", (html, expected) => expect(marked(html)).toBe(expected));

test.each([
  "<p>a sail—no, two</p>",
  "<p>a sail — no, two</p>",
  "<p>a sail—<em>no</em></p>",
  '<p><img src="/images/a" alt="a > —b—. c"></p>',
])("%j is left as it is", (html) => expect(bindDashes(html)).toBe(html));
