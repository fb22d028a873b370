import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { PostOffice } from "../secrecy/support/post-office";
import { Viewer } from "../secrecy/support/viewer";
import { joinAs } from "./accounts";
import type { Site } from "./site";
import { makeTour } from "./tour";

const ARCHIVE = new URL("../../lib/server/archive/cases/version-1.zip", import.meta.url);
const LONG_WORD = "Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch";
const WIDE_TABLE = `${"| Consignee ".repeat(8)}|\n${"|-".repeat(8)}|\n${"| Ortega ".repeat(8)}|`;
const reason = "It breaks the rules of the site";

/** An address, and perhaps what to do there to bring out a state. */
export type Stop = string | [path: string, then: (page: Page) => Promise<unknown>];

/** Fills a new site that sends mail, and returns every page of it, by who would be looking. */
export async function makeSiteTour(site: Site, postOffice: PostOffice) {
  const people = ["Keeper", "Marta", "Andrés", "Nuria", "Sergio", "Rita"].map((name) => new Viewer(site, name));
  // The first is the administrator, who is also the GM: theirs is the fullest header.
  for (const person of people) await person.signUp();
  const [gm, player, absent, stranger, suspended, applicant] = people;
  await player.act("confirmAddressAction", { code: await postOffice.codeFor(player, "confirm-address") });
  await player.act("requestResetAction", { name: player.name });

  const tour = await makeTour({ gm, players: [player, absent] });
  const { campaign, scene } = tour.gm;
  const [opening] = (await gm.api.get(`${scene}/posts`)).posts;
  const post = `/posts/${opening.id}`;
  const { members } = await gm.api.get(`${campaign}/members`);
  const heir = members.find(({ name }) => name === absent.name).accountId;
  const [notification] = (await player.api.get("/notifications")).notifications;
  const imported = JSON.parse((await gm.callApi("/archives", "POST", new Blob([readFileSync(ARCHIVE)]))).body);

  await gm.api.call("PATCH", `${campaign}/terms`, { pace: 3, openSeats: 2, rating: "teen", limits: "No spiders." });
  await applicant.api.post(`${campaign}/applications`, { name: "Alba", message: "I post daily." });
  await stranger.api.post(`${post}/reports`, { reason });
  await absent.api.post(`${campaign}/absence`, { orders: "Never climb anything." });
  await player.api.post(`${scene}/signals`, { kind: "change", text: "Too close to home." });
  await player.act("createFeedKeyAction", { id: campaign.split("/").at(-1) });
  const draft = { key: "draft", text: "Hm", notes: "", speaker: "none", alias: "", audience: [], privateNotes: [] };
  await player.browse(`${scene}/draft`, "PUT", { draft, stamp: null });
  const tavern = await gm.api.post(`${campaign}/scenes`, { title: "The tavern", kind: "offtopic" });
  const vile = await player.api.write(tavern.id, "A vile remark.");
  await gm.api.post("/admin/takedowns", { kind: "post", subject: vile.id, reason });
  const { accounts } = await gm.api.get(`/admin/accounts?name=${suspended.name}`);
  await gm.api.post(`/admin/accounts/${accounts[0].id}`, { act: "suspend", reason });
  await gm.api.post("/admin/invites", { reason: "A friend" });

  const noteId = (await gm.api.get(post)).privateNotes[0].id;
  await gm.api.call("PATCH", `${post}/notes`, { noteId, revision: 1, text: "You know that cough." });
  const shelved = await makeShelved(gm, player);

  const stops: Record<string, Record<string, Stop>> = {
    guest: {
      ...tour.guest,
      signUp: ["/sign-up", (page) => send(page, { name: "Newcomer", password: "qwertyuiop" }, ".field-error")],
      forgotPassword: "/forgot-password",
      resetPassword: `/reset-password/${await postOffice.codeFor(player, "reset-password")}`,
      confirmAddress: `/confirm-address/${await postOffice.codeFor(stranger, "confirm-address")}`,
      addressConfirmed: "/confirm-address",
      unsubscribe: `/unsubscribe/${await postOffice.codeFor(player, "unsubscribe")}`,
      scene: post,
      ledger: [tour.guest.ledger, verify],
      failedLedger: [tour.guest.ledger, verifyAltered],
      deadLink: "/reset-password/used",
      book: `${campaign}/book`,
      chapter: `${campaign}/book?from=${opening.id}&notes=on`,
      search: `${campaign}/search?q=padlock`,
      suspended: ["/sign-in", (page) => send(page, suspended, "[download]")],
    },
    stranger: { emptyHome: "/", campaign, apply: `${campaign}/apply`, report: `${post}/report` },
    applicant: { application: `${campaign}/apply` },
    player: {
      ...tour.player,
      scene: `/inbox/${notification.id}`,
      signal: `${scene}/signal`,
      absence: `${campaign}/absence`,
      feed: `${campaign}/feed`,
      notifications: `${campaign}/notifications`,
      mail: "/account/mail",
      drafts: "/account/drafts",
      data: "/account/data",
      ...shelved,
    },
    gm: {
      ...tour.gm,
      sceneMenu: [tour.gm.emptyScene, (page) => page.locator("button.more").first().click()],
      postMenu: [scene, (page) => page.locator("article button.more").first().click()],
      emptyPost: [tour.gm.emptyScene, postNothing],
      editNote: `${post}/edit?noteId=${noteId}`,
      noteHistory: `${post}/history?noteId=${noteId}`,
      waiting: `${scene}/waiting`,
      applications: `${campaign}/applications`,
      handover: `${tour.player.character}/handover?to=${heir}`,
      succession: `${campaign}/handover`,
      export: `${campaign}/export`,
      import: "/campaigns/import",
      authors: `/campaigns/${imported.id}/authors`,
      reports: "/admin",
      accounts: "/admin/accounts",
      signUps: "/admin/sign-ups",
      takedowns: "/admin/takedowns",
      log: "/admin/log",
    },
  };
  return { stops, accounts: { guest: null, stranger, applicant, player, gm }, book: `${campaign}/book.html?notes=on` };
}

/** An archived freeform campaign, in which everything is too long for a phone. */
async function makeShelved(gm: Viewer, player: Viewer) {
  const { id } = await gm.api.post("/campaigns", { title: LONG_WORD, system: "freeform", visibility: "private" });
  const campaign = `/campaigns/${id}`;
  await joinAs("player", gm, id, player);
  const character = await player.api.post(`${campaign}/characters`, { name: LONG_WORD, readyMade: "wanderer" });
  const scene = await gm.api.post(`${campaign}/scenes`, { title: LONG_WORD, kind: "offtopic" });
  await gm.api.write(scene.id, `${LONG_WORD}\n\n${WIDE_TABLE}`, { audience: [character.id] });
  await gm.api.post(`${campaign}/state`, { state: "archived" });
  return { archived: campaign, longScene: `/scenes/${scene.id}`, freeformSheet: `/characters/${character.id}` };
}

async function send(page: Page, { name, password }, answer: string) {
  await page.locator("[name=name]").fill(name);
  await page.locator("[name=password]").fill(password);
  await page.locator("[name=password]").press("Enter");
  await page.locator(answer).waitFor();
}

async function verify(page: Page) {
  await page.locator("main button.primary").first().click();
  await page.locator(".finding").waitFor();
}

async function verifyAltered(page: Page) {
  await page.route("**/ledger.json", async (route) => {
    const file = await (await route.fetch()).text();
    await route.fulfill({ body: file.replace("Pick the lock", "Kick the lock") });
  });
  await verify(page);
  await page.locator(".finding[data-result=failed]").waitFor();
}

async function postNothing(page: Page) {
  await page.locator("form.composer button.primary").last().click();
  await page.locator(".field-error").waitFor();
}
