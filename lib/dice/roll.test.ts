import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { withoutText } from "./formula";
import { MAX_DRAWS } from "./limits";
import { parseFormula } from "./parse";
import { rollFormula, rollWithFaces } from "./roll";
import { formulas, SEEDED, sources } from "./testing/arbitraries";
import { refusalOf } from "./testing/refusals";
import { LANGUAGES, translator } from "./testing/translator";

const roll = (text: string, faces: number[]) => rollWithFaces(parseFormula(text), faces);

test.each([
  ["1d6+2*3", [1], 7],
  ["1d6-2-1", [6], 3],
  ["1d6/2", [5], 2],
  ["-1d6/2", [5], -3],
  ["1d6/2*2", [5], 4],
  ["(1d6-1)*-1", [1], 0],
  ["5d6dl1dh1", [1, 2, 3, 4, 6], 9],
  ["5d6kh3kl1", [6, 2, 3, 4, 1], 3],
  ["2d6kh5", [1, 2], 3],
  ["2d6!kh1", [6, 2, 3], 6],
  ["2d6!!kh1", [6, 2, 3], 8],
  ["1d6r<3", [1, 2, 1, 3], 3],
  ["1d6ro1!", [1, 6, 1, 1], 7],
  ["1d6ro6!", [6, 6, 2], 8],
  ["3d10>8", [8, 9, 10], 2],
  ["2d10!>=8", [10, 9, 1], 2],
  ["2d10!!>=8", [10, 9, 1], 1],
  ["3d10kl2>=8", [10, 9, 1], 1],
  ["2dF!", [1, -1, -1], -1],
])("%s with %j totals %i", (text, faces, total) => {
  expect(roll(text, faces).repeats[0]!.total).toBe(total);
});

test("an F die asks its source for one of three", () => {
  const answers = [1, 2, 3];
  expect(rollFormula(parseFormula("3dF"), (sides) => (sides === 3 ? answers.shift()! : 0)).faces).toEqual([-1, 0, 1]);
});

test("each repeat draws its own dice", () => {
  expect(roll("3x1d6+1", [1, 2, 3]).repeats.map((repeat) => repeat.total)).toEqual([2, 3, 4]);
});

describe("the record", () => {
  const face = (value: number, fate = "stood") => ({ value, fate });

  test("gives every face and die its fate", () => {
    expect(roll("2d6ro1!dl1>=5", [1, 6, 2, 4]).repeats[0]!.terms).toStrictEqual([
      {
        type: "dice",
        sides: 6,
        value: 1,
        dice: [
          { faces: [face(1, "rerolled"), face(6, "exploded")], value: 6, fate: "counted" },
          { faces: [face(2)], value: 2, fate: "dropped" },
          { faces: [face(4)], value: 4, fate: "missed" },
        ],
      },
    ]);
  });

  test("keeps a compounded chain in one die", () => {
    expect(roll("1d6!!", [6, 2]).repeats[0]!.terms[0]).toMatchObject({
      dice: [{ faces: [face(6, "exploded"), face(2)], value: 8, fate: "kept" }],
    });
  });

  test("marks the kept die of each throw of three", () => {
    expect(roll("1o3d10", [10, 3, 10, 9, 2, 6]).repeats[0]!.terms[0]).toStrictEqual({
      type: "trio",
      value: 16,
      throws: [
        { faces: [10, 3, 10], kept: 0 },
        { faces: [9, 2, 6], kept: 2 },
      ],
    });
  });
});

test.each([
  ["1d6!", [6], "formulaTooFewFaces"],
  ["1d6", [6, 1], "formulaTooManyFaces"],
  ["1d6", [7], "formulaImpossibleFace"],
  ["1d6", [0], "formulaImpossibleFace"],
  ["1d6", [1.5], "formulaImpossibleFace"],
  ["1dF", [2], "formulaImpossibleFace"],
])("%s with %j is refused as %s", (text, faces, code) => {
  const refusal = refusalOf(() => roll(text, faces))!;
  expect(refusal.code).toBe(code);
  for (const language of LANGUAGES) expect(translator(language)(code, refusal.values)).not.toContain("{");
});

describe("the draw limit", () => {
  test.each([
    ["1d6!", 1000, [6000]],
    ["1d6r6", 1000, [6]],
    ["1o3d10", 999, [3330]],
    ["1o3d10+1d6!", 1000, [3336]],
    ["2x1d6!!+1d4", 1000, [5986, 10]],
  ])("stops %s, which stands with a face for every die that it names", (text, draws, totals) => {
    const rolled = rollFormula(parseFormula(text), (sides) => sides);
    expect(rolled.stopped).toBe(true);
    expect(rolled.faces).toHaveLength(draws);
    expect(rolled.repeats.map((repeat) => repeat.total)).toEqual(totals);
  });

  test("does not mark a roll that ends by itself on the last draw", () => {
    expect(roll("1d6!", [...Array<number>(999).fill(6), 5]).stopped).toBe(false);
  });
});

test("any roll is within the limit, is plain JSON, and replays from its faces without the text", () => {
  fc.assert(
    fc.property(formulas, sources, (formula, source) => {
      const rolled = rollFormula(formula, source());
      expect(rolled.faces.length).toBeLessThanOrEqual(MAX_DRAWS);
      expect(rolled.repeats.every((repeat) => Number.isSafeInteger(repeat.total))).toBe(true);
      expect(JSON.parse(JSON.stringify(rolled))).toStrictEqual(rolled);
      expect(rollWithFaces(withoutText(formula), rolled.faces)).toStrictEqual(rolled);
    }),
    SEEDED,
  );
});
