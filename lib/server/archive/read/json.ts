import type { z } from "zod";
import { invalid } from "@/lib/refusal";
import { decoderFor } from "@/lib/saved-text";
import { takingTurns } from "@/lib/server/site/taking-turns";
import { at, flaw } from "./flaws";
import type { ZipFiles } from "./zip";

// A record is parsed in one go, so these bound the memory that it takes and the time that the site waits for it.
const MAX_LINE_CHARACTERS = 32 * 1024 * 1024;
const MAX_VALUES = 200_000;
const MAX_DEPTH = 256;

/** A file's lines that are not blank, with their numbers. Other requests get their turn between them. */
export async function* linesOf(files: ZipFiles, file: string): AsyncGenerator<[text: string, line: number]> {
  let decoder: ReturnType<typeof decoderFor> | undefined;
  const stepAside = takingTurns();
  function decode(chunk?: Buffer): string {
    try {
      decoder ??= chunk && decoderFor(chunk);
      return decoder?.decode(chunk, { stream: chunk !== undefined }) ?? "";
    } catch {
      return invalid("archiveDamagedFile", undefined, { file });
    }
  }

  let line = 1;
  let text = "";
  for await (const chunk of files.read(file)) {
    const pieces = decode(chunk).split("\n");
    const unended = pieces.pop();
    for (const piece of pieces) {
      text += piece;
      if (text.trim() !== "") {
        yield [text, line];
        await stepAside();
      }
      text = "";
      line++;
    }
    text += unended;
    if (text.length > MAX_LINE_CHARACTERS) at(file, line, recordTooLarge);
  }
  text += decode();
  if (text.trim() !== "") yield [text, line];
}

export function parseJson(text: string): unknown {
  if (!isModest(text)) recordTooLarge();
  try {
    return JSON.parse(text);
  } catch {
    return flaw("archiveBadRecord", "JSON");
  }
}

export function checked<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(value);
  return error ? flaw("archiveBadRecord", error.issues[0]?.path.join(".") || "JSON") : data;
}

function recordTooLarge(): never {
  invalid("archiveRecordTooLarge");
}

function isModest(text: string): boolean {
  let [values, depth, inString] = [0, 0, false];
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === "\\") index++;
    else if (character === '"') inString = !inString;
    else if (inString) continue;
    else if (character === "," && ++values > MAX_VALUES) return false;
    else if ((character === "[" || character === "{") && (++depth > MAX_DEPTH || ++values > MAX_VALUES)) return false;
    else if (character === "]" || character === "}") depth--;
  }
  return true;
}
