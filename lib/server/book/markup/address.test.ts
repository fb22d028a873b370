import { expect, test } from "vitest";
import { strictAddress } from "./address";

test("a host may not be endless, though a path may", () => {
  const long = "a".repeat(3000);
  expect(strictAddress(`https://${long}.es/`)).toBeNull();
  expect(strictAddress(`https://a.es/${long}`)).toBe(`https://a.es/${long}`);
});
