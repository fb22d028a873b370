import { afterEach, expect, test, vi } from "vitest";
import { writeSite } from "@/lib/server/db/client";
import { makePerson, PASSWORD } from "@/lib/server/testing/cast";
import { refusal } from "@/lib/server/testing/refusals";
import { createAccount } from "./accounts";
import { changePassword } from "./passwords";
import { endSignIn, SIGN_IN_SECONDS, startSignIn, viewerOfSignIn } from "./sign-ins";

const HOME = { address: "192.0.2.1", local: false };
const AWAY = { address: "192.0.2.2", local: false };

const signIn = (name, password = PASSWORD, caller = HOME) => startSignIn({ name, password }, caller);
const guess = (name, times) => Promise.all(Array.from({ length: times }, () => refusal(signIn(name, "guess", AWAY))));

afterEach(() => vi.useRealTimers());

test("one signs in by name or address, however the keyboard composes accents", async () => {
  const person = await createAccount({ name: "Iñaki", password: "contraseña" });
  await writeSite((tx) => tx.account.update({ where: { id: person.id }, data: { email: "inaki@example.org" } }));
  for (const name of ["iñaki", "INAKI@example.org"]) {
    expect(await viewerOfSignIn(await signIn(name, "contrasen\u0303a"))).toEqual(person);
  }
});

test("a wrong password and an unknown name get the same answer", async () => {
  expect(await refusal(signIn("Ana", "wrong"))).toBe("invalid wrongSignIn");
  expect(await refusal(signIn("Nobody"))).toBe("invalid wrongSignIn");
});

test("a sign-in ends when it is ended, or expires", async () => {
  const [ended, kept] = [await signIn("Ana"), await signIn("Ana")];
  await endSignIn(ended);
  expect(await viewerOfSignIn(ended)).toBeNull();
  expect(await viewerOfSignIn(kept)).toMatchObject({ name: "Ana" });
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + SIGN_IN_SECONDS * 1000 });
  expect(await viewerOfSignIn(kept)).toBeNull();
});

test("changing a password takes the current one, and ends that account's other sign-ins", async () => {
  const person = await makePerson("Changer");
  const [here, elsewhere, anothers] = [await signIn("Changer"), await signIn("Changer"), await signIn("Bruno")];
  const change = (currentPassword) => changePassword(person, { currentPassword, newPassword: "new rope" }, here, HOME);
  expect(await refusal(change("wrong"))).toBe("invalid wrongPassword");
  expect(await viewerOfSignIn(elsewhere)).toEqual(person);

  await change(PASSWORD);
  const viewers = await Promise.all([here, elsewhere, anothers].map(viewerOfSignIn));
  expect(viewers.map((viewer) => viewer?.name)).toEqual(["Changer", undefined, "Bruno"]);
  expect(await refusal(signIn("Changer"))).toBe("invalid wrongSignIn");
  expect(await refusal(signIn("Changer", "new rope"))).toBe("accepted");
});

test.each(["Otto", "Unknown"])("guesses at %s are throttled, also when sent together", async (name) => {
  const outcomes = await guess(name, 14);
  expect(outcomes.filter((outcome) => outcome === "invalid wrongSignIn")).toHaveLength(10);
  expect(outcomes.filter((outcome) => outcome === "tooMany rateLimited")).toHaveLength(4);
});

test("throttling stops the right password too, but only from that address and for a while", async () => {
  await guess("Rita", 10);
  expect(await refusal(signIn("RITA", PASSWORD, AWAY))).toBe("tooMany rateLimited");
  expect(await refusal(signIn("Rita", PASSWORD, HOME))).toBe("accepted");
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 15 * 60_000 });
  expect(await refusal(signIn("Rita", PASSWORD, AWAY))).toBe("accepted");
});

test("signing in forgets the slips before it", async () => {
  await guess("Gloria", 9);
  await signIn("Gloria", PASSWORD, AWAY);
  expect(await guess("Gloria", 2)).toEqual(["invalid wrongSignIn", "invalid wrongSignIn"]);
});
