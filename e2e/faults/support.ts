import { writeFileSync } from "node:fs";
import { makeAccount, makeTable } from "../support/accounts";
import { expect, test } from "../support/fixtures";

export const SPANISH = { locale: "es-ES" };

/** A table on a site of the test's own. The GM is its administrator. */
export async function seatTable(site) {
  const gm = await makeAccount(site, "gm", "--admin");
  const players = await Promise.all(["irene", "tomas"].map((name) => makeAccount(site, name)));
  return { site, gm, players, ...(await makeTable({ gm, players })) };
}

/** The same without players, which is quicker. */
export async function seatGm(site) {
  const gm = await makeAccount(site, "gm", "--admin");
  const campaign = { title: "The Salt Road", system: "ryf", visibility: "unlisted" };
  const { id: campaignId } = await gm.api.post("/campaigns", campaign);
  const { id: sceneId } = await gm.api.post(`/campaigns/${campaignId}/scenes`, { title: "The quay" });
  return { site, gm, campaignId, sceneId, scenePath: `/scenes/${sceneId}` };
}

export async function allPosts({ gm, scenePath }) {
  const posts = [];
  for (let after = ""; after !== null;) {
    const page = await gm.api.get(`${scenePath}/posts?after=${after}`);
    posts.push(...page.posts);
    after = page.next;
  }
  return posts;
}

export const allHtml = async (table) => (await allPosts(table)).map(({ html }) => html);

export async function expectSoundLedger({ site, gm, campaignId }) {
  const ledger = await gm.api.get(`/campaigns/${campaignId}/ledger`);
  const file = test.info().outputPath("ledger.json");
  writeFileSync(file, JSON.stringify(ledger));
  expect(await site.cli("verify", file)).toMatchObject({ code: 0 });
  return ledger;
}

export const rollsIn = ({ entries }) => entries.filter(({ parts }) => parts.record.value.kind === "roll");

export function logOf(site) {
  return (site.output.match(/^\{.*\}$/gm) ?? []).map((line) => JSON.parse(line));
}

export async function expectLogged(site, line) {
  await expect.poll(() => logOf(site), { timeout: 30_000 }).toContainEqual(expect.objectContaining(line));
}

/** `ok`, or the cause that comes with a 503. */
export async function healthOf(site) {
  const answer = await fetch(`${site.url}/api/v1/health`);
  const { status, error } = await answer.json();
  expect(answer.status).toBe(error ? 503 : 200);
  return status ?? error.code;
}
