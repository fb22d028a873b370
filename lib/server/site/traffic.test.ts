import { afterEach, expect, test, vi } from "vitest";
import { db } from "@/lib/server/db/client";
import { refusal } from "@/lib/server/testing/refusals";
import { startSite } from "@/lib/server/testing/site";
import { translatorFor } from "@/messages";
import { refusalMessage } from "@/messages/translate";
import { ATTEMPT_RATES, refuseRate, retryAfter, TRAFFIC_RATES } from "./rates";
import { countTraffic } from "./traffic";

startSite();
afterEach(() => vi.useRealTimers());

const { limit } = TRAFFIC_RATES.search;
const accepted = (outcomes) => outcomes.filter((outcome) => outcome === "accepted").length;
const burst = async (subject, length) =>
  accepted(await Promise.all(Array.from({ length }, () => refusal(countTraffic("search", subject)))));

/** The module with a memory of its own, and the same database. */
async function anotherProcess() {
  vi.resetModules();
  delete globalThis.bitacoraTraffic;
  return (await import("./traffic")).countTraffic;
}

test("ordinary use writes nothing", async () => {
  expect(await burst("calm", limit / 10 - 1)).toBe(limit / 10 - 1);
  expect(await db().throttle.count()).toBe(0);
});

test("a burst gets exactly the limit, spares others, and is forgiven when its minute ends", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  expect(await burst("eager", 3 * limit)).toBe(limit);
  expect(await burst("other", 1)).toBe(1);
  vi.advanceTimersByTime(45_000);
  expect(retryAfter(await countTraffic("search", "eager").catch((error) => error))).toEqual({ "Retry-After": "15" });
  vi.advanceTimersByTime(15_000);
  expect(await burst("eager", 3 * limit)).toBe(limit);
});

test("three processes share one limit, to within a tenth for each further one", async () => {
  const processes = [countTraffic, await anotherProcess(), await anotherProcess()];
  let passed = 0;
  for (let turn = 0; turn < 3 * limit; turn++) {
    await processes[turn % 3]("search", "spread").then(
      () => passed++,
      () => null,
    );
  }
  expect(passed).toBeGreaterThanOrEqual(limit);
  expect(passed).toBeLessThanOrEqual(limit * 1.2);
});

test.each(["en", "es"])("in %s, each refusal names its own limit", (locale) => {
  const rates = Object.values({ ...ATTEMPT_RATES, ...TRAFFIC_RATES });
  const messageOf = (rate) => {
    try {
      return refuseRate(rate, 0);
    } catch (error) {
      return refusalMessage(error, translatorFor(locale));
    }
  };
  for (const rate of rates) expect(messageOf(rate)).toContain(rate.limit.toLocaleString(locale));
  const wordings = new Set(rates.map(({ of }) => messageOf({ of, limit: 2, minutes: 1 })));
  expect(wordings.size).toBe(new Set(rates.map(({ of }) => of)).size);
});
