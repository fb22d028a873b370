import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isLiteralElement, parse } from "@formatjs/icu-messageformat-parser";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { LOCALES } from "@/lib/locales";
import { MESSAGES } from ".";
import { flatten } from "./testing";

const ROOT = join(import.meta.dirname, "..");

/** The names of a message's values and tags, in every branch. */
function placeholders(elements) {
  const names = elements.flatMap((element) => [
    ...(isLiteralElement(element) || !element.value ? [] : [element.value]),
    ...placeholders(element.children ?? []),
    ...Object.values(element.options ?? {}).flatMap((option) => placeholders(option.value)),
  ]);
  return [...new Set(names)].sort();
}

const english = new Map(flatten(MESSAGES.en));

describe.each(LOCALES)("%s", (locale) => {
  const messages = flatten(MESSAGES[locale]);

  test("has the same keys as English", () => {
    expect(messages.map(([key]) => key).sort()).toEqual([...english.keys()].sort());
  });

  test("is valid ICU, with the same placeholders as English", () => {
    for (const [key, message] of messages) {
      expect(message.trim(), key).not.toBe("");
      expect(() => parse(message), key).not.toThrow();
      expect(placeholders(parse(message)), key).toEqual(placeholders(parse(english.get(key) ?? "")));
    }
  });

  test("has typographic apostrophes", () => {
    expect(messages.filter(([, text]) => /\p{L}'/u.test(text))).toEqual([]);
  });

  test("loads every message of every file, so none is forgotten or overwritten", () => {
    const folder = join(import.meta.dirname, locale);
    const written = readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith(".json"))
      .flatMap((name) => flatten(JSON.parse(readFileSync(join(folder, name), "utf8"))));
    expect(messages.map(([, text]) => text).sort()).toEqual(written.map(([, text]) => text).sort());
  });
});

// Where each call takes its code. Zod's methods take one as their message, and the grammar's `error` raises one.
const CODE_ARGUMENT = { invalid: 0, conflict: 0, forbidden: 0, Refusal: 1 };
const ZOD_MESSAGE_ARGUMENT = { regex: 1, refine: 1, min: 1, max: 1, union: 1, array: 1 };
const FUNCTIONS_THAT_RETURN_CODES = ["obstacleToWriting", "describe"];

/** The texts that an expression can come to. */
function literalsIn(node) {
  if (!node) return [];
  if (ts.isStringLiteral(node)) return [node.text];
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(literalsIn);
  if (ts.isArrayLiteralExpression(node)) return literalsIn(node.elements[0]);
  if (ts.isElementAccessExpression(node) && ts.isObjectLiteralExpression(node.expression)) {
    return node.expression.properties.flatMap((property) => literalsIn(property.initializer));
  }
  const isFallback = ts.isBinaryExpression(node) && ["??", "||"].includes(node.operatorToken.getText());
  return isFallback ? [node.left, node.right].flatMap(literalsIn) : [];
}

function codesOf(node) {
  if (ts.isReturnStatement(node)) {
    const name = ts.findAncestor(node, ts.isFunctionDeclaration)?.name?.text;
    return FUNCTIONS_THAT_RETURN_CODES.includes(name) ? literalsIn(node.expression) : [];
  }
  if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) return [];
  const position = ts.isPropertyAccessExpression(node.expression)
    ? ZOD_MESSAGE_ARGUMENT[node.expression.name.text]
    : CODE_ARGUMENT[node.expression.getText()];
  return literalsIn(node.arguments?.[position]);
}

const SOURCES = ["lib", "app", "cli", "components", "messages"]
  .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)))
  .filter((path) => /\.(tsx?|peggy)$/.test(path) && !/generated|testing|\.test\./.test(path))
  .map((path) => ({ path, source: readFileSync(join(ROOT, path), "utf8") }));

const descend = (node) => [node, ...node.getChildren().flatMap(descend)];
const NODES = SOURCES.filter(({ path }) => !path.endsWith(".peggy")).flatMap(({ path, source }) =>
  descend(ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true)),
);
const GRAMMAR_CODES = SOURCES.filter(({ path }) => path.endsWith(".peggy")).flatMap(({ source }) =>
  [...source.matchAll(/\berror\("(\w+)"/g)].map(([, code]) => code),
);

test("every refusal code has a message", () => {
  const codes = [...GRAMMAR_CODES, ...NODES.flatMap(codesOf).filter((code) => /^\w+$/.test(code))];
  // One of each way to raise a code, so that the search cannot go blind unnoticed.
  const samples = ["gmOnly", "badToken", "nameWithAt", "sceneClosed", "tooManyItems", "formulaRepeatedModifier"];
  expect(codes).toEqual(expect.arrayContaining(samples));
  expect(codes.filter((code) => !english.has(`errors.${code}`))).toEqual([]);
});

// What `scoped` and a rule system's `say` put before a key.
const SCOPES = /^(errors|dice|verify|hints|rules\.\w+)\./;
// The rules build a key a part at a time, and what is drawn without a translator reads its messages as an object.
const IN_PARTS = /^(rules|faults|unsent|composer\.offline)\./;

test("every message is used", () => {
  const texts = new Set([...GRAMMAR_CODES, ...NODES.filter(ts.isStringLiteralLike).map(({ text }) => text)]);
  const words = new Set([...texts, ...NODES.filter(ts.isIdentifier).map(({ text }) => text)]);
  const templates = NODES.filter(ts.isTemplateExpression).map(({ head, templateSpans }) =>
    [head.text, ...templateSpans.map(({ literal }) => literal.text)].join("*"),
  );
  const keyLike = [...texts, ...templates].filter((text) => /^[\w.*]+$/.test(text) && /\w\.|\.\w/.test(text));
  // The gaps of a template, and a last part that is added elsewhere, must be words that the code has.
  const patterns = keyLike.map(
    (text) => new RegExp(`^${text.replaceAll(".", "\\.").replaceAll("*", "(\\w+)")}(?:\\.(\\w+))?$`),
  );
  const isWritten = (key) =>
    texts.has(key) ||
    patterns.some((pattern) =>
      pattern
        .exec(key)
        ?.slice(1)
        .every((word) => !word || words.has(word)),
    );
  const parts = new Set([...words, ...keyLike.flatMap((text) => text.split("."))]);
  const isUsed = (key) =>
    isWritten(key) ||
    isWritten(key.replace(SCOPES, "")) ||
    (IN_PARTS.test(key) && key.split(".").every((part) => parts.has(part)));

  expect(
    [
      "common.neverShown",
      "common.title",
      "common.themes.neverShown",
      "errors.neverShown",
      "rules.common.neverShown",
    ].filter(isUsed),
  ).toEqual([]);
  expect([...english.keys()].filter((key) => !isUsed(key))).toEqual([]);
});
