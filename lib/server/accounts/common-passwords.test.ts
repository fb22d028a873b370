import { dictionary } from "@zxcvbn-ts/language-common";
import { expect, test } from "vitest";
import { refusal } from "@/lib/server/testing/refusals";
import { requireUncommon } from "./common-passwords";

const outcome = (password) => refusal(requireUncommon(password, "Tomás Vega", "password"));

test.each([
  "12345678",
  "QWERTYuiop",
  "iloveyou",
  "Contraseña1",
  "bitácora2026",
  "tomas vega",
  "Tomás Vega1!",
  "ñañañaña",
])("%s is refused", async (password) => expect(await outcome(password)).toBe("invalid commonPassword"));

test.each(["salt and rope", "la bitácora de Tomás Vega", "83920174650", "🎲🐙🧭🦜⚓"])(
  "%s is allowed",
  async (password) => expect(await outcome(password)).toBe("accepted"),
);

test("the list has at least 3,000 that are long enough to be chosen", () => {
  expect(dictionary["passwords-common"].filter((password) => password.length >= 8).length).toBeGreaterThan(3000);
});
