// Compiles the dice grammar ahead of time, so that Peggy itself never ships.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import peggy from "peggy";

const grammar = new URL("../lib/dice/grammar.peggy", import.meta.url);
const folder = new URL("../lib/dice/generated/", import.meta.url);

const declarations = `import type { Formula } from "../formula";

export function parse(text: string): Formula;

export class SyntaxError extends globalThis.SyntaxError {
  /** Null when an action of the grammar raised the error. */
  expected: unknown[] | null;
  location: { start: { offset: number } };
}
`;

/** @type {string} */
const source = peggy.generate(readFileSync(grammar, "utf8"), { output: "source", format: "es" });

mkdirSync(folder, { recursive: true });
writeFileSync(new URL("parser.js", folder), `// @ts-nocheck\n${source}`);
writeFileSync(new URL("parser.d.ts", folder), declarations);
