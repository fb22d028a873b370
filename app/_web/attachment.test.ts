import { expect, test } from "vitest";
import { attachment } from "./attachment";

test.each([
  ["La caída.epub", `filename="La caida.epub"; filename*=UTF-8''La%20ca%C3%ADda.epub`],
  ['a"\r\nb: c/../d.zip', 'filename="a b c .. d.zip"'],
  ["龍's (1).md", `filename="__s (1).md"; filename*=UTF-8''%E9%BE%8D%27s%20%281%29.md`],
  ["...\ud800\u202e.zip", "filename=bitacora.zip"],
  [`${"a".repeat(300)}.zip`, `filename=${"a".repeat(80)}.zip`],
])("names %j safely", (name, parameters) => expect(attachment(name)).toBe(`attachment; ${parameters}`));
