import { test } from "../faults/cluster";
import { expectToSurviveKills } from "../faults/kills";
import { seatTable } from "../faults/support";

const ROUNDS = 50;
const UNLIMITED = { BITACORA_RATE_LIMITS: "off" };

test("fifty kills lose no post or roll on SQLite", async ({ newSite }) => {
  await expectToSurviveKills(await seatTable(await newSite(UNLIMITED)), ROUNDS);
});

test("fifty kills lose no post or roll on PostgreSQL", async ({ cluster, newSite }) => {
  const site = await newSite({ ...UNLIMITED, DATABASE_URL: await cluster.newDatabase() });
  await expectToSurviveKills(await seatTable(site), ROUNDS);
});
