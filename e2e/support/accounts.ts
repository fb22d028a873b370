import { randomUUID } from "node:crypto";
import type { Site } from "./site";

/** A client of the HTTP API. Without a token it is a guest. */
export class Api {
  constructor(
    readonly site: Site,
    readonly token?: string,
  ) {}

  async send(method: string, path: string, body?: unknown) {
    const response = await fetch(`${this.site.url}/api/v1${path}`, {
      method,
      headers: this.token ? { authorization: `Bearer ${this.token}` } : {},
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  }

  /** The answer's body, which must be a success. */
  async call(method: string, path: string, body?: unknown) {
    const answer = await this.send(method, path, body);
    if (answer.status !== 200) throw new Error(`${method} ${path}: ${answer.status} ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  get = (path: string) => this.call("GET", path);
  post = (path: string, body?: unknown) => this.call("POST", path, body);

  write = (sceneId: string, text: string, more = {}) =>
    this.post(`/scenes/${sceneId}/posts`, { key: randomUUID(), text, audience: "everyone", ...more });

  roll = (sceneId: string, reason: string, formula: string, more = {}) =>
    this.post(`/scenes/${sceneId}/rolls`, { nonce: randomUUID(), reason, formula, ...more });
}

export interface Account {
  name: string;
  password: string;
  api: Api;
}

/** Made with the CLI. The name gets a suffix, since a worker's tests share one site. */
export async function makeAccount(site: Site, label: string, ...flags: string[]): Promise<Account> {
  const name = `${label}-${randomUUID().slice(0, 4)}`;
  const password = (await site.cli("user", "add", name, ...flags)).stdout.trim();
  return { name, password, api: new Api(site, (await site.cli("user", "token", name)).stdout.trim()) };
}

export async function joinAs(role: string, gm: Account, campaignId: string, account: Account) {
  const { code } = await gm.api.post(`/campaigns/${campaignId}/invites`, { role });
  await account.api.post(`/invites/${code}/accept`);
}

export interface Cast {
  gm: Account;
  players: [Account, Account];
}

/** A campaign with one scene, in which the two players are Irene and Tomás. */
export async function makeTable({ gm, players }: Cast, campaign = {}) {
  const { id: campaignId } = await gm.api.post("/campaigns", {
    title: "The Salt Road",
    system: "ryf",
    visibility: "public",
    language: "en",
    ...campaign,
  });
  const characterIds = [];
  for (const [index, name] of ["Irene", "Tomás"].entries()) {
    await joinAs("player", gm, campaignId, players[index]);
    characterIds.push((await players[index].api.post(`/campaigns/${campaignId}/characters`, { name })).id);
  }
  const { id: sceneId } = await gm.api.post(`/campaigns/${campaignId}/scenes`, { title: "The quay" });
  return { campaignId, sceneId, scenePath: `/scenes/${sceneId}`, ireneId: characterIds[0], tomasId: characterIds[1] };
}
