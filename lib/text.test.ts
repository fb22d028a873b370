import { expect, test } from "vitest";
import { cleanLine, cleanParagraphs, foldName, inForm, readCode, readWholeNumber, signed, storableText } from "./text";

test.each([
  ["a\r\nb\rc\n", "a\nb\nc\n"],
  ["a\0b\ud800", "a\uFFFDb\uFFFD"],
  ["  e\u0301 🎲 ", "  e\u0301 🎲 "],
])("%j is stored as %j", (typed, stored) => expect(storableText(typed)).toBe(stored));

test.each([
  ["  The \t Salt\nRoad ", "The Salt Road"],
  ["Toma\u0301s", "Tomás"],
  ["\uFEFFAna\u200B\u202E", "Ana"],
  ["a\0b\u00A0c", "a b c"],
  ["👩\u200D🚀", "👩\u200D🚀"],
])("%j as a line is %j", (typed, line) => expect(cleanLine(typed)).toBe(line));

test.each(["TOMÁS", "Toma\u0301s", "Ｔｏｍａｓ", " to\u00ADmas ", "Tomas \u200E", "Tomas\uFE0F", "Tomas\u3164"])(
  "%j is the same name as tomas",
  (name) => expect(foldName(name)).toBe("tomas"),
);

test.each([
  ["15", 15],
  [" + 3 ", 3],
  ["−2", -2],
  ["– 2", -2],
  ["\u2011 2", -2],
  ["\u200E15\u200E", 15],
  ["＋１６", 16],
  ["-0", 0],
  [" ", undefined],
  ...["1.5", "1²", "1e3", "0x10", "1 2", "--1", "+", "ten"].map((typed) => [typed, NaN]),
])("%j is read as %s", (typed, number) => expect(readWholeNumber(typed)).toBe(number));

test("a signed number has a true minus", () => {
  expect([3, 0, -2].map(signed)).toEqual(["+3", "+0", "−2"]);
});

test("a pile of accents is left unsorted, and the text around it is not", () => {
  for (const pile of ["\u0301\u0316".repeat(15), "\u0301\uff9e".repeat(15)]) {
    expect(inForm("NFKC", `e\u0301 x${pile} e\u0301`)).toBe(`é x${pile} é`);
  }
});

test.each(["k3x9q", " K3X9Q\r\n", "k3x 9q", "k3x9q).", "«k3x9q»", "k3x\u00AD9q\u200E", "k3x9q%20"])(
  "%j is the code k3x9q",
  (typed) => expect(readCode(typed)).toBe("k3x9q"),
);

test("paragraphs keep their lines and lose what surrounds them", () => {
  expect(cleanParagraphs("\uFEFF Me\u0301dico\r\n\r\n  de a bordo \r\n")).toBe("Médico\n\n  de a bordo");
});
