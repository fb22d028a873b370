import { randomUUID } from "node:crypto";
import sharp from "sharp";
import { TOPICS } from "../../../lib/server/notifications/kinds";
import { joinAs } from "../../support/accounts";
import type { Site } from "../../support/site";
import { ACCOUNTS, EVERYONE, PLAYERS } from "../viewers";
import type { PostOffice } from "./post-office";
import { Viewer } from "./viewer";

export const CAMPAIGN = { title: "The Salt Road", system: "d20", visibility: "public", language: "en" };
export const SETTINGS = { ...CAMPAIGN, dialogue: "quotes", "houseRules.furtherMook": 5 };

const pixels = sharp({ create: { width: 8, height: 8, channels: 3, background: "teal" } });
export const PICTURE = new File([await pixels.png().toBuffer()], "picture.png");

/** A public campaign with two open scenes and every viewer in their place, and short ways to play in it. */
export class Table {
  viewers: Record<string, Viewer>;
  campaignId: string;
  sceneId: string;
  /** It has no posts, so the composer has none to show before it posts. */
  quietSceneId: string;

  constructor(
    readonly site: Site,
    readonly postOffice: PostOffice,
  ) {
    this.viewers = Object.fromEntries(EVERYONE.map((name) => [name, new Viewer(site, name)]));
  }

  async seat() {
    const { administrator, gm, otherGm, outsider, reader, removedPlayer } = this.viewers;
    // The first account is the administrator.
    await administrator.signUp();
    for (const name of ACCOUNTS) if (name !== "administrator") await this.viewers[name].signUp();
    for (const name of ACCOUNTS) {
      const viewer = this.viewers[name];
      await viewer.act("confirmAddressAction", { code: await this.postOffice.codeFor(viewer, "confirm-address") });
    }

    await otherGm.api.post("/campaigns", { ...CAMPAIGN, title: "Another table" });
    this.campaignId = (await gm.api.post("/campaigns", CAMPAIGN)).id;
    this.sceneId = (await this.scene("The quay")).id;
    this.quietSceneId = (await this.scene("The dunes")).id;
    await gm.act("updateCampaignAction", { ...SETTINGS, id: this.campaignId });
    await joinAs("reader", gm, this.campaignId, reader);
    for (const name of [...PLAYERS, "removedPlayer"]) {
      const player = this.viewers[name];
      await joinAs("player", gm, this.campaignId, player);
      player.characterId = (await player.api.post(`/campaigns/${this.campaignId}/characters`, { name })).id;
    }
    const { members } = await gm.api.get(`/campaigns/${this.campaignId}/members`);
    for (const { name, accountId } of members) this.viewers[name].accountId = accountId;
    // A follower has unread marks and notifications to leak through.
    for (const one of [outsider, removedPlayer])
      await one.act("followAction", { id: this.campaignId, following: "on" });
    for (const name of ACCOUNTS) {
      await this.viewers[name].api.call("PATCH", `/campaigns/${this.campaignId}/notifications`, { topics: TOPICS });
    }
    await this.setMailMode("digest");
    return this;
  }

  /** A digest keeps the news waiting, in a zone where its hour is not near. */
  async setMailMode(mailMode: string) {
    const timeZone = new Date().getUTCHours() < 12 ? "Asia/Tokyo" : "UTC";
    for (const name of ACCOUNTS) await this.viewers[name].api.call("PATCH", "/account/mail", { mailMode, timeZone });
  }

  removePlayer() {
    const { accountId } = this.viewers.removedPlayer;
    return this.asGm(`/campaigns/${this.campaignId}/members/remove`, { accountId });
  }

  /** The audience made of these viewers' characters. With none it is the GM alone. */
  to(...names: string[]) {
    return names.map((name) => this.viewers[name].characterId);
  }

  asGm(path: string, body?: object) {
    return this.viewers.gm.api.post(path, body);
  }

  scene(title: string, more = {}) {
    return this.asGm(`/campaigns/${this.campaignId}/scenes`, { title, ...more });
  }

  async write(name: string, text: string, { sceneId = this.sceneId, ...more } = {}) {
    const { api, characterId } = this.viewers[name];
    return { ...(await api.write(sceneId, text, { characterId, ...more })), sceneId };
  }

  async edit(name: string, post: { id: string }, text: string) {
    const { api } = this.viewers[name];
    await api.call("PATCH", `/posts/${post.id}`, { revision: (await api.get(`/posts/${post.id}`)).revision, text });
  }

  async review(post: { id: string }, verdict: string, more = {}) {
    const { revision } = await this.viewers.gm.api.get(`/posts/${post.id}`);
    await this.asGm(`/posts/${post.id}/review`, { revision, verdict, ...more });
  }

  async roll(name: string, reason: string, { sceneId = this.sceneId, formula = "1d20", ...more } = {}) {
    const { api, characterId } = this.viewers[name];
    return { ...(await api.roll(sceneId, reason, formula, { characterId, ...more })), sceneId };
  }

  async call(names: string[], reason: string, { sceneId = this.sceneId, formula = "1d20", ...more } = {}) {
    const sides = this.to(...names).map((characterId) => ({ characterId, formula }));
    return { ...(await this.asGm(`/scenes/${sceneId}/calls`, { key: randomUUID(), reason, sides, ...more })), sceneId };
  }

  answer(name: string, call: { id: string; sceneId: string }) {
    return this.roll(name, "", { callId: call.id, sceneId: call.sceneId });
  }

  async upload(name: string, alt: string, campaignId = this.campaignId) {
    const fields = { campaignId, image: PICTURE, alt };
    const { payload } = await this.viewers[name].act("uploadImageAction", fields);
    const [markup, id] = payload.match(/!\[[^\]]*\]\(\/images\/(\w+)\)/);
    return { id, markup };
  }

  /** Returns the id of the newest token, which only the account's page gives. */
  async token(name: string, label: string) {
    await this.viewers[name].act("createTokenAction", { label });
    return { id: (await this.viewers[name].browse("/account")).body.match(/name="id" value="(\w+)"/)[1] };
  }
}
