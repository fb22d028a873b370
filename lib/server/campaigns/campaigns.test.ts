import { expect, test } from "vitest";
import { admin, ana, gm, guest, outsider, reader } from "@/lib/server/testing/cast";
import { whoFinds } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { changeSettings, makeTable } from "@/lib/server/testing/table";
import { getHome } from "@/lib/server/turns/home";
import { createCampaign, setFollowing, updateCampaign } from "./commands";
import { listDirectory } from "./directory";
import { getCampaign } from "./queries";

const EVERYBODY = [gm, ana, reader, outsider, admin, guest];

const atHome = async (person) => (await getHome(person)).campaigns.map(({ campaign }) => campaign.id);

async function directory(after?) {
  const { campaigns, next } = await listDirectory({ after });
  return [...campaigns.map(({ id }) => id), ...(next ? await directory(next) : [])];
}

test.each([
  ["public", EVERYBODY, true],
  ["unlisted", EVERYBODY, false],
  ["private", [gm, ana, reader], false],
])("who finds a campaign that is %s", async (visibility, viewers, listed) => {
  const { campaignId } = await makeTable({ visibility });
  expect(await whoFinds(EVERYBODY, (viewer) => getCampaign(viewer, campaignId))).toEqual(viewers);
  expect((await directory()).includes(campaignId)).toBe(listed);
});

test("the directory's pages hold each public campaign once", async () => {
  const before = await directory();
  const input = { title: "One of many", synopsis: "", system: "d20", visibility: "public" };
  const added = await Promise.all(Array.from({ length: 50 }, () => createCampaign(ana, input, "es")));
  expect((await directory()).sort()).toEqual([...before, ...added].sort());
});

test("a followed campaign is on the home page until it is unfollowed or turns private", async () => {
  const [one, other] = [(await makeTable()).campaignId, (await makeTable()).campaignId];
  for (const id of [one, one, other]) await setFollowing(outsider, id, true);
  expect((await atHome(outsider)).sort()).toEqual([one, other].sort());
  await setFollowing(outsider, one, false);
  await changeSettings(other, { visibility: "private" });
  expect(await atHome(outsider)).toEqual([]);
  expect(await refusal(setFollowing(admin, other, true))).toBe("missing");
});

test("only a GM changes the settings, within what the rule system allows", async () => {
  const { campaignId } = await makeTable();
  const { settings } = (await getCampaign(gm, campaignId)).campaign.rules;
  const withMargin = (criticalMargin) => changeSettings(campaignId, { houseRules: { ...settings, criticalMargin } });
  await withMargin(20);
  expect(await refusal(withMargin(0))).toBe("invalid tooLow");
  expect((await getCampaign(guest, campaignId)).campaign.rules.settings).toEqual({ ...settings, criticalMargin: 20 });
  expect(await refusal(updateCampaign(ana, campaignId, {}))).toBe("forbidden gmOnly");
});
