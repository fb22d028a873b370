import { expect, test, vi } from "vitest";
import { awaitsAdministrator, createAccount, findAccount } from "@/lib/server/accounts/accounts";
import { startSignIn } from "@/lib/server/accounts/sign-ins";
import { verifyLedger } from "@/lib/ledger/verify";
import { getCampaignOverview } from "@/lib/server/campaigns/queries";
import { exportLedger } from "@/lib/server/ledger/export";
import { deleteAccount, deletionInput } from "@/lib/server/own-data/delete";
import { refusal } from "@/lib/server/testing/refusals";
import { startSite } from "@/lib/server/testing/site";
import { addSamples, addSamplesToEmptySite } from "./samples";

startSite();

test("clicks at two processes add one sample in each language, with rolls that verify and no administrator", async () => {
  vi.resetModules();
  const otherProcess = await import("./samples");
  const clicks = [addSamplesToEmptySite, addSamplesToEmptySite, otherProcess.addSamplesToEmptySite];
  const answers = await Promise.allSettled(clicks.map((click) => click(null)));
  expect(new Set(answers.map(({ reason }) => reason?.code))).toEqual(new Set([undefined, "siteNotEmpty"]));
  expect(await refusal(addSamplesToEmptySite(null))).toBe("conflict siteNotEmpty");
  const { campaigns, signIns } = await addSamples();

  const overviews = await Promise.all(campaigns.map(({ id }) => getCampaignOverview(null, id)));
  expect(overviews.map(({ campaign }) => [campaign.language, campaign.sample])).toEqual([
    ["es", true],
    ["en", true],
  ]);
  for (const { id } of campaigns) {
    const report = await verifyLedger(await exportLedger(null, id));
    expect(report.problems).toEqual([]);
    expect(report.rolls.size).toBeGreaterThan(4);
  }

  expect(await refusal(startSignIn(signIns[0], { address: "127.0.0.1", local: true }))).toBe("accepted");
  expect(await awaitsAdministrator()).toBe(true);
  expect((await createAccount({ name: "first", password: "salt and rope" })).admin).toBe(true);
});

test("a sample account that was deleted gets no password again", async () => {
  const [, gone, ...others] = (await addSamples()).signIns;
  const account = await findAccount(gone.name);
  const input = deletionInput.parse({ password: gone.password, posts: "keep" });
  await deleteAccount(account, input, { address: "127.0.0.1", local: true });
  expect((await addSamples()).signIns.slice(1).map(({ name }) => name)).toEqual(others.map(({ name }) => name));
});
