import { expect, onTestFinished, test } from "vitest";
import { db } from "@/lib/server/db/client";
import { parseInput } from "@/lib/server/input";
import { getMailPreferences } from "@/lib/server/mail/preferences";
import { actOnAccount } from "@/lib/server/moderation/accounts";
import { deleteAccount } from "@/lib/server/own-data/delete";
import { settings } from "@/lib/server/site/settings";
import { admin, PASSWORD } from "@/lib/server/testing/cast";
import { deliver, setAccount, wait } from "@/lib/server/testing/mail";
import { refusal } from "@/lib/server/testing/refusals";
import { linksIn } from "@/lib/server/testing/smtp";
import { findAccount, signUp } from "./accounts";
import { changeAddress, confirmAddress, getConfirmation, requestConfirmation } from "./addresses";
import { addressInput, signUpInput } from "./inputs";
import { replacePassword } from "./passwords";
import { requestReset, resetPassword } from "./resets";
import { startSignIn, viewerOfSignIn } from "./sign-ins";

const NEW_PASSWORD = "tar and canvas";
let callers = 0;
const caller = () => ({ address: `192.0.2.${++callers}`, local: false });
const codeIn = (mail) => linksIn(mail)[0].split("/").at(-1);
const mailedCode = async () => codeIn((await deliver())[0]);

const join = (name, email = `${name}@example.org`, more = {}) =>
  signUp(parseInput(signUpInput, { name, email, password: PASSWORD, locale: "en", ...more }), caller());
const move = (person, email, currentPassword = PASSWORD) =>
  changeAddress(person, parseInput(addressInput, { email, currentPassword }), caller());

async function confirmed(name) {
  const person = await join(name);
  await confirmAddress(await mailedCode());
  return person;
}

async function resetCode(name) {
  await requestReset(name, caller());
  return mailedCode();
}

test("an address counts once its link is used, which works once and is stored only as a hash", async () => {
  const person = await join("Nuria", " Nuria@Example.org", { locale: "es", timeZone: "Europe/Madrid" });
  const [mail] = await deliver();
  const code = codeIn(mail);
  expect(mail).toMatchObject({ recipients: ["nuria@example.org"], subject: "Confirma tu correo en Bitácora" });
  expect(linksIn(mail)).toEqual([`https://rol.example.org/confirm-address/${code}`]);
  expect(JSON.stringify(await db().mailLink.findMany())).not.toContain(code);
  expect(await getConfirmation(code)).toMatchObject({ name: "Nuria" });
  expect(await findAccount("nuria@example.org")).toBeNull();
  expect(await refusal(resetPassword(code, NEW_PASSWORD, caller()))).toBe("invalid linkExpired");
  await confirmAddress(code);
  expect(await getMailPreferences(person)).toMatchObject({
    email: "nuria@example.org",
    pendingEmail: null,
    timeZone: "Europe/Madrid",
  });
  expect(await refusal(confirmAddress(code))).toBe("invalid linkExpired");
});

test("only its owner learns that an address is in use", async () => {
  await confirmed("owner");
  const prier = await join("prier", "owner@example.org");
  expect(await getMailPreferences(prier)).toMatchObject({ email: null, pendingEmail: "owner@example.org" });
  const [mail] = await deliver();
  expect(mail.subject).toBe("You already have an account on Bitácora");
  expect(linksIn(mail)).toEqual(["https://rol.example.org/forgot-password"]);
});

test("of two accounts that ask for one address, the first to confirm keeps it", async () => {
  await join("one", "shared@example.org");
  await join("two", "shared@example.org");
  const [first, second] = (await deliver()).map(codeIn);
  await confirmAddress(second);
  expect(await refusal(confirmAddress(first))).toBe("conflict emailTaken");
});

test("the address of someone who deleted their account while suspended is neither mailed nor given to another", async () => {
  await join("early", "outcast@example.org");
  const [earlier, outcast] = [await mailedCode(), await confirmed("outcast")];
  await actOnAccount(admin, outcast.id, { act: "suspend", reason: "Abuse" });
  await deleteAccount(outcast, { password: PASSWORD, posts: "keep", archive: false }, caller());
  await join("returner", "outcast@example.org");
  expect(await deliver()).toEqual([]);
  expect(await refusal(confirmAddress(earlier))).toBe("conflict emailTaken");
});

test("a change of address takes the password, ends the old links and tells the old address", async () => {
  const person = await confirmed("mover");
  const reset = await resetCode("mover");
  expect(await refusal(move(person, "thief@example.org", "guess"))).toBe("invalid wrongPassword");
  await move(person, "typo@example.org");
  const stale = await mailedCode();
  await move(person, "moved@example.org");
  expect(await refusal(confirmAddress(stale))).toBe("invalid linkExpired");
  expect((await findAccount("mover")).email).toBe("mover@example.org");
  await confirmAddress(await mailedCode());
  expect(await deliver()).toMatchObject([
    { recipients: ["mover@example.org"], subject: "Your address on Bitácora has changed" },
  ]);
  expect(await refusal(resetPassword(reset, NEW_PASSWORD, caller()))).toBe("invalid linkExpired");
  await move(person, "");
  expect(await deliver()).toMatchObject([{ recipients: ["moved@example.org"] }]);
  expect(await findAccount("moved@example.org")).toBeNull();
});

test("a reset works once, ends every sign-in and any change of address, and forgives the guesses before it", async () => {
  const person = await confirmed("forgetful");
  const home = caller();
  const signInId = await startSignIn({ name: "forgetful", password: PASSWORD }, home);
  await move(person, "intruder@example.org");
  const intruders = await mailedCode();
  for (let guess = 0; guess < 10; guess++) await refusal(startSignIn({ name: "forgetful", password: "no" }, home));
  const code = await resetCode("Forgetful@example.org");
  expect(await refusal(resetPassword(code, "forgetful1", home))).toBe("invalid commonPassword");
  // On PostgreSQL each of these has a connection of its own, as it would in another process.
  const passwords = [1, 2, 3, 4].map((number) => `${NEW_PASSWORD} ${number}`);
  const outcomes = await Promise.all(passwords.map((password) => refusal(resetPassword(code, password, home))));
  expect(outcomes.toSorted()).toEqual(["accepted", ...Array(3).fill("invalid linkExpired")]);
  const chosen = passwords[outcomes.indexOf("accepted")];
  expect([await viewerOfSignIn(signInId), await getConfirmation(intruders)]).toEqual([null, null]);
  expect(await refusal(startSignIn({ name: "forgetful", password: chosen }, home))).toBe("accepted");
  expect(await deliver()).toMatchObject([
    { recipients: ["forgetful@example.org"], subject: "Your password on Bitácora has changed" },
  ]);
});

test.each([
  ["expired", () => wait(3600)],
  ["outdated", (person) => replacePassword(person.id, "another one", [])],
  ["suspended", (person) => setAccount(person, { state: "suspended" })],
])("a reset's link is refused once %s", async (name, change) => {
  const person = await confirmed(name);
  const code = await resetCode(name);
  await change(person);
  await deliver();
  expect(await refusal(resetPassword(code, NEW_PASSWORD, caller()))).toBe("invalid linkExpired");
});

test("asking for a reset answers and is throttled alike for any name, and mails only a confirmed address", async () => {
  await confirmed("known");
  await join("unconfirmed");
  await deliver();
  for (const name of ["known", "unconfirmed", "nobody@example.org"]) {
    const answers = [];
    for (let count = 0; count < 6; count++) answers.push(await refusal(requestReset(name, caller())));
    expect(answers).toEqual([...Array(5).fill("accepted"), "tooMany rateLimited"]);
  }
  expect(await deliver()).toMatchObject([{ recipients: ["known@example.org"] }]);
});

test("an address cannot be flooded with confirmations, though signing up still works", async () => {
  const person = await join("eager");
  for (let count = 0; count < 4; count++) await requestConfirmation(person, caller());
  expect(await refusal(requestConfirmation(person, caller()))).toBe("tooMany rateLimited");
  await join("eager too", "eager@example.org");
  expect(await deliver()).toHaveLength(1);
});

test("without a mail server one can sign up, and what needs mail says so", async () => {
  const { mail } = settings();
  settings().mail = undefined;
  onTestFinished(() => void (settings().mail = mail));
  const person = await join("offline", "offline@example.org", { timeZone: "Nowhere/Land" });
  expect(await getMailPreferences(person)).toMatchObject({ available: false, timeZone: "UTC" });
  expect(await refusal(requestReset("offline", caller()))).toBe("conflict mailOff");
  expect(await refusal(requestConfirmation(person, caller()))).toBe("conflict mailOff");
  expect(await db().mail.count()).toBe(0);
});

test("a link, a name, an address and a password work as they come from a phone's clipboard", async () => {
  await join("Íñigo", "inigo@example.org");
  await confirmAddress(`${(await mailedCode()).toUpperCase()}).`);
  for (const name of [" I\u0301N\u0303IGO ", "\u200EInigo@Example.org "]) {
    expect(await refusal(startSignIn({ name, password: `${PASSWORD} ` }, caller()))).toBe("accepted");
  }
});

test("a password that was chosen with a space at its end keeps it", async () => {
  await join("spacious", "", { password: `${NEW_PASSWORD} ` });
  const tryPassword = (password) => refusal(startSignIn({ name: "spacious", password }, caller()));
  expect(await tryPassword(`${NEW_PASSWORD} `)).toBe("accepted");
  expect(await tryPassword(NEW_PASSWORD)).toBe("invalid wrongSignIn");
});
