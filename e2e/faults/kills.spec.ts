import { test } from "../support/fixtures";
import { expectToSurviveKills } from "./kills";
import { seatTable } from "./support";

test("five kills lose no post or roll, and repeat none", async ({ newSite }) => {
  await expectToSurviveKills(await seatTable(await newSite({ BITACORA_RATE_LIMITS: "off" })), 5);
});
