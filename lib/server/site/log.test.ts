import { expect, test, vi } from "vitest";
import { z } from "zod";
import { db } from "@/lib/server/db/client";
import "@/lib/server/testing/cast";
import { factsOf } from "./error-facts";
import { log, logFailure, refusalFor } from "./log";
import { declareRoute, routeOf } from "./routes";

const logged = vi.spyOn(log, "error").mockImplementation(() => undefined);
const failure = (code) => Object.assign(new Error("quokka"), { code });

test.each([
  ["a query's arguments", () => db().post.findMany({ where: { seq: "quokka" } })],
  ["a schema's input", () => z.strictObject({}).parse({ quokka: 1 })],
  ["bad JSON", () => JSON.parse("quokka")],
  ["an address", () => new URL("postgres://user:quokka@:")],
  ["a message that looks like a stack", () => Promise.reject(new Error("\n    at quokka (quokka.js:1:1)"))],
  ["a code that is a sentence", () => Promise.reject(failure("the quokka"))],
  ["a thrown text", () => Promise.reject("quokka")],
])("nothing is kept of %s", async (_, fail) => {
  const error = await (async () => fail())().catch((thrown) => thrown);
  expect(JSON.stringify(error, Object.getOwnPropertyNames(error))).toContain("quokka");
  expect(JSON.stringify(factsOf(error))).not.toContain("quokka");
});

test("an error's type, its causes' codes and its place are kept, even if it is its own cause", () => {
  const error = new TypeError("quokka", { cause: failure("EPIPE") });
  error.cause.cause = error;
  const { type, codes, stack } = factsOf(error);
  expect([type, codes, stack[0]]).toEqual(["TypeError", ["EPIPE"], expect.stringContaining("log.test.ts")]);
});

test.each([
  ["ENOSPC", "unavailable", "diskFull"],
  ["53100", "unavailable", "diskFull"],
  ["57P01", "unavailable", "databaseDown"],
  ["SQLITE_CORRUPT", "failed", "unexpected"],
])("%s is told as %s, %s", (cause, kind, code) => {
  expect(refusalFor(new Error("Outer", { cause: failure(cause) }))).toMatchObject({ kind, code });
});

test("a failure that repeats is logged once, and hides no other", () => {
  logged.mockClear();
  for (const code of ["ENOSPC", "ENOSPC", "57P01", "EPIPE", "EPIPE"]) logFailure("A chore failed", failure(code));
  expect(logged.mock.calls.map(([{ cause }]) => cause)).toEqual(["diskFull", "databaseDown", undefined]);
});

test.each([
  ["/", "/"],
  ["/invites/quokka/accept?next=/invites/accept", "/invites/*/accept"],
  ["/quokka@example.org", "/*"],
  ["http://user:quokka@host/invites", "*//*/invites"],
  ["/a".repeat(5000), "/*".repeat(7)],
])("an address is logged as its route (%#)", (url, route) => {
  declareRoute("/invites/{code}/accept");
  expect(routeOf(url)).toBe(route);
});
