import fc from "fast-check";

/** Any UTF-16 unit, lone surrogates too, and those that software most often trips over. */
export const anyCharacter = fc.oneof(
  fc.nat(0xffff).map((unit) => String.fromCharCode(unit)),
  fc.nat(0x7f).map((unit) => String.fromCharCode(unit)),
  fc.constantFrom(..."\0\r\f\v\u0085\u00a0\u00ad\u0301\u200b\u200d\u2028\u202e\ue000\ufeff\ufffc\uffffİßﷺ龍𝐀🎲"),
);

/** Texts of these pieces, with a stray character here and there. */
export function soup(pieces: string[], maxLength = 40): fc.Arbitrary<string> {
  const piece = fc.oneof({ weight: 12, arbitrary: fc.constantFrom(...pieces) }, anyCharacter);
  return fc.array(piece, { maxLength, size: "max" }).map((chosen) => chosen.join(""));
}

// Unbiased, or most changes would fall on the first few places.
const place = fc.noBias(fc.nat());

export const byteChanges = fc.array(
  fc.record({ at: place, cut: fc.constantFrom(1, 0, 4, 1000), put: fc.uint8Array({ maxLength: 4 }) }),
  { minLength: 1, maxLength: 3 },
);

export function withBytesChanged(original: Uint8Array, changes): Buffer {
  return changes.reduce((bytes, { at, cut, put }) => {
    const start = at % (bytes.length + 1);
    // Mostly the length is kept, since a shift alone is damage that any reader notices.
    const end = start + (cut === 1 ? put.length : cut);
    return Buffer.concat([bytes.subarray(0, start), put, bytes.subarray(end)]);
  }, Buffer.from(original));
}

const oddValues = fc.oneof(
  fc.constantFrom(null, true, false, 0, -1, 0.5, 2 ** 31, 2 ** 53 - 1, 1e300, [], {}, [null], [[]]),
  fc.constantFrom("", " ", "__proto__", "constructor", "a\0", "\ud800", "{a}", "[note=a]", "a".repeat(5000)),
  fc.constantFrom("0000-01-01T00:00:00.000Z", "9999-12-31T23:59:59.999Z"),
  fc.jsonValue({ maxDepth: 2 }),
);

export const valueChanges = fc.array(
  fc.record({
    at: place,
    how: fc.noBias(fc.constantFrom("replace", "replace", "remove", "nudge", "borrow", "borrow", "repeat", "add")),
    from: place,
    value: oddValues,
  }),
  { minLength: 1, maxLength: 2 },
);

function* fieldsIn(parent) {
  if (typeof parent !== "object" || parent === null) return;
  for (const key of Object.keys(parent)) {
    yield { parent, key };
    yield* fieldsIn(parent[key]);
  }
}

function nudged(value, by: number) {
  if (typeof value === "number") return value + ([1, -1, 100, -100][by % 4] ?? 0);
  if (typeof value === "string") return value.slice(0, -1) + (by % 16).toString(16);
  return Array.isArray(value) ? value.toReversed() : !value;
}

/** A copy of some JSON with values changed, and a line for each change, to make sense of a find. */
export function withValuesChanged(original, changes) {
  const json = JSON.parse(JSON.stringify(original));
  const notes = changes.flatMap(({ at, how, from, value }) => {
    const fields = [...fieldsIn(json)];
    if (fields.length === 0) return [];
    const { parent, key } = fields[at % fields.length];
    const before = JSON.stringify(parent[key]).slice(0, 100);
    // What a field of the same name holds elsewhere passes a schema, and so reaches the checks behind it.
    const alike = fields.filter((field) => field.key === key);
    const lender = alike[from % alike.length];
    if (how === "remove") {
      if (Array.isArray(parent)) parent.splice(Number(key), 1);
      else Reflect.deleteProperty(parent, key);
    } else if (how === "repeat" && Array.isArray(parent)) parent.push(structuredClone(parent[key]));
    else if (how === "add" && !Array.isArray(parent)) parent[fields[from % fields.length].key] = structuredClone(value);
    else if (how === "nudge") parent[key] = nudged(parent[key], from);
    else parent[key] = structuredClone(how === "replace" ? value : lender.parent[key]);
    return `${how} ${key} (beside ${Object.keys(parent)}): ${before} to ${JSON.stringify(parent[key])?.slice(0, 100)}`;
  });
  return { json, notes: notes.join("\n") };
}

/** Runs a check, and adds the notes to its failure. */
export async function noting<T>(notes: string, check: () => Promise<T>): Promise<T> {
  try {
    return await check();
  } catch (cause) {
    throw new Error(notes, { cause });
  }
}
