import fc from "fast-check";
import { expect, test } from "vitest";
import { extractPrivateMarkup } from "./private-markup";
import { renderText } from "./render";
import { STORY } from "./testing/reading";
import { RUNS, textsOf } from "./testing/texts";

test.each([
  ["Nada [nota] aquí ", "Nada [nota] aquí ", []],
  ["Entro.[private=Ana] Mira. [/private] Salgo.", "Entro. Salgo.", [["Ana", "Mira."]]],
  ['[ NOTA = "Ana, Luis" ]a[ / note ]b', "b", [["Ana, Luis", "a"]]],
  ...["“Ana”", "‘Ana’", "«Ana»", "”Ana”"].map((to) => [`[note=${to}]a[/note]b`, "b", [["Ana", "a"]]]),
  [`[note="O'Hara"]a[/note]b`, "b", [["O'Hara", "a"]]],
  ["Entro. [note=Ana]a\n\nb", "Entro.", [["Ana", "a\n\nb"]]],
  ["a[privado=Ana]b[/privado]", "a", [["Ana", "b"]]],
  ["Entro. [note=Ana a", "Entro.", [["", "Ana a"]]],
  [
    "[note=Ana]a[note=Luis]b[/note] c[/note]d",
    "d",
    [
      ["Ana", "a c"],
      ["Luis", "b"],
    ],
  ],
  ["a[privada=Ana]b", "a", [["Ana", "b"]]],
  ["Entro.[private]a [Radio] b[/private] Salgo.", "Entro. Salgo.", [["", "a [Radio] b"]]],
  ...["private to Ana", "private: Ana", "Nota para Ana", "privado Ana"].map((tag) => [
    `a[${tag}]b[/note]`,
    "a",
    [["Ana", "b"]],
  ]),
  ["[Notebook] a [private]b[/private]", "[Notebook] a", [["", "b"]]],
  ["[privdo=Ana]a[/privado]b", "b", [["", "[privdo=Ana]a"]]],
  ["[/no[nota=Ana][/nota]te]", "[\\/note]", []],
  ["[no[nota=Ana][/nota]te=a]", "[note\\=a]", []],
])("splits %j", (typed, text, notes) => {
  expect(extractPrivateMarkup(typed)).toEqual({ text, notes: notes.map(([to, text]) => ({ to, text })) });
});

test("leaves nothing that would be refused", () => {
  const texts = textsOf([
    "[",
    "]",
    "no",
    "te",
    "=",
    " ",
    "\n",
    "\ufeff",
    "a",
    "[note=",
    "[private=a]",
    "[/note]",
    "/",
    "[note]",
  ]);
  fc.assert(
    fc.property(texts, (typed) => {
      const { text, notes } = extractPrivateMarkup(typed);
      for (const part of [text, ...notes.map((note) => note.text)]) renderText(part, STORY);
    }),
    RUNS,
  );
});
