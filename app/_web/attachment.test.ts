import { expect, test } from "vitest";
import { attachment } from "./attachment";

test.each([
  ["La caída.epub", "La caida.epub", "La%20ca%C3%ADda.epub"],
  ['a"\r\nb: c/../d.zip', "a b c .. d.zip", "a%20b%20c%20..%20d.zip"],
  ["龍's (1).md", "__s (1).md", "%E9%BE%8D%27s%20%281%29.md"],
  ["...\ud800\u202e.zip", "bitacora.zip", "bitacora.zip"],
  [`${"a".repeat(300)}.zip`, `${"a".repeat(80)}.zip`, `${"a".repeat(80)}.zip`],
])("names %j safely", (name, ascii, encoded) => {
  expect(attachment(name)).toBe(`attachment; filename="${ascii}"; filename*=UTF-8''${encoded}`);
});
