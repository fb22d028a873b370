import fc from "fast-check";
import { describe, test } from "vitest";
import { renderText } from "../render";
import { IMAGE_ID, MARKDOWN, STORY } from "../testing/reading";
import { expectWellFormed } from "../testing/safety";
import { jumbles, RUNS } from "../testing/texts";

const EVERY_ATTRIBUTE = `[a&'b] ***c*** ![d"](/images/${IMAGE_ID}) [e](https://a.es/ñ?a&b%)\n\n3. f\n\na|b|c\n-:|-|-\ng`;

describe.each([STORY, MARKDOWN])("HTML is written and read as a full parser would, in $mode mode", (style) => {
  test("with every attribute", () => expectWellFormed(renderText(EVERY_ATTRIBUTE, style).html));

  test("for any text", () => {
    fc.assert(
      fc.property(jumbles, (text) => expectWellFormed(renderText(text, style).html)),
      { ...RUNS, numRuns: 300 },
    );
  });
});
