import { expect, test } from "vitest";
import { parseInput } from "@/lib/server/input";
import { secrets } from "@/lib/server/site/secrets";
import { refusal } from "@/lib/server/testing/refusals";
import { startSite } from "@/lib/server/testing/site";
import { createAccount, findAccount, needsSetupCode, signUp } from "./accounts";
import { signUpInput } from "./inputs";

startSite();

const LOCAL = { address: "127.0.0.1", local: true };
const REMOTE = { address: "192.0.2.1", local: false };
const password = "salt and rope";

const join = async (name, more = {}, caller = REMOTE) =>
  signUp(parseInput(signUpInput, { name, password, ...more }), caller);

// One test, because a site has only one first account.
test("the first real account is the administrator, and from afar it takes the setup code", async () => {
  expect(await createAccount({ name: "Sample", password, sample: true, admin: true })).toMatchObject({ admin: false });
  expect([await needsSetupCode(LOCAL), await needsSetupCode(REMOTE)]).toEqual([false, true]);
  expect(await refusal(join("Eve"))).toBe("invalid wrongSetupCode");
  expect(await refusal(join("Eve", { setupCode: "guess" }))).toBe("invalid wrongSetupCode");

  const setupCode = ` ${secrets().setupCode.toUpperCase()} `;
  const together = await Promise.all([join("First", { setupCode }), join("Second", {}, LOCAL)]);
  expect(together.map(({ admin }) => admin).sort()).toEqual([false, true]);

  expect(await needsSetupCode(REMOTE)).toBe(false);
  expect(await join("Third", { setupCode })).toMatchObject({ admin: false });
});

test("a password is kept as a salted Argon2id hash", async () => {
  await join("Hashed", {}, LOCAL);
  await join("Hashed too", {}, LOCAL);
  const { passwordHash } = await findAccount("hashed");
  expect(passwordHash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
  expect((await findAccount("hashed too")).passwordHash).not.toBe(passwordHash);
});

test("a name is taken however it is spelt", async () => {
  await join("Tomás", {}, LOCAL);
  expect(await refusal(join("TOMAS"))).toBe("conflict nameTaken");
  expect(await refusal(join("Tomás \u200E"))).toBe("conflict nameTaken");
});

test("of two who ask for one name at once, one gets it", async () => {
  const outcomes = await Promise.all([1, 2].map(() => refusal(join("Twin", {}, LOCAL))));
  expect(outcomes.sort()).toEqual(["accepted", "conflict nameTaken"]);
});

test.each([
  [{ name: "a@b.example" }, "nameWithAt"],
  [{ name: "***" }, "nameWithoutLetters"],
  [{ name: "x".repeat(41) }, "tooLong"],
  [{ password: "short" }, "tooShort"],
  [{ email: "nobody" }, "notAnEmail"],
  [{ email: "ana,bruno@example.org" }, "notAnEmail"],
  [{ email: "<ana@example.org>" }, "notAnEmail"],
  [{ email: "ana@example.org\r\nBcc: bruno" }, "notAnEmail"],
])("%j is refused as %s", async (fields, code) => {
  expect(await refusal(join("Fine", fields, LOCAL))).toBe(`invalid ${code}`);
});
