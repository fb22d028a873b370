import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";
import { unzip } from "../../../lib/server/testing/unzip";
import { Api } from "../../support/accounts";
import type { Site } from "../../support/site";
import { hostPage } from "./host-page";
import { actionNamed } from "./inventory";

// React's own encoder, so that an action is called exactly as the page's script calls it.
const { encodeReply } = createRequire(import.meta.url)("next/dist/compiled/react-server-dom-webpack/client.edge");

const INLINE_PAYLOAD = /<script[^>]*>self\.__next_f\.push\((\[.*?\])\)<\/script>/gs;

export interface Answer {
  /** The request, since an answer may repeat what it was sent. */
  sent: string;
  status: number;
  headers: Headers;
  /** Without the RSC payload. */
  body: string;
  /** The RSC payload and the form's state, whether sent alone or inside the HTML. */
  payload: string;
  /** The code of the refusal, if it is one. */
  refusal: string | undefined;
}

type Fields = Record<string, string | number | Blob | string[]>;

/** One person's browser and API client, over plain HTTP. */
export class Viewer {
  readonly password = randomUUID();
  readonly email: string;
  api: Api;
  accountId?: string;
  characterId?: string;
  private cookie = "";

  constructor(
    readonly site: Site,
    readonly name: string,
  ) {
    this.email = `${randomUUID()}@example.com`;
    this.api = new Api(site);
  }

  async signUp() {
    this.keepCookie(await this.act("signUpAction", { name: this.name, email: this.email, password: this.password }));
    const { payload } = await this.act("createTokenAction", { label: "Tests" });
    this.api = new Api(this.site, payload.match(/bit_\w+/)[0]);
  }

  async signIn() {
    this.keepCookie(await this.act("signInAction", { name: this.name, password: this.password }));
  }

  /** An action that must succeed. */
  async act(action: string, fields: Fields = {}) {
    const answer = await this.callAction(hostPage(action), action, fields);
    if (answer.refusal || answer.status >= 400) throw new Error(`${action}: ${answer.status} ${answer.refusal}`);
    return answer;
  }

  browse(path: string, method = "GET", json?: unknown) {
    return this.send(path, { method, body: bodyOf(json), headers: { cookie: this.cookie } }, json);
  }

  fetchPayload(path: string) {
    return this.send(`${path}${path.includes("?") ? "&" : "?"}_rsc`, { headers: { cookie: this.cookie, rsc: "1" } });
  }

  callApi(path: string, method: string, json?: unknown) {
    const headers = this.api.token ? { authorization: `Bearer ${this.api.token}` } : {};
    return this.send(`/api/v1${path}`, { method, body: bodyOf(json), headers }, json);
  }

  async callAction(page: string, action: string, fields: Fields) {
    const headers = { cookie: this.cookie, origin: this.site.url, "next-action": actionNamed(action).id };
    return this.send(page, { method: "POST", body: await encodeReply([{}, formData(fields)]), headers }, fields);
  }

  /** With the hidden fields that React puts in a form for a browser without JavaScript. */
  submitForm(page: string, action: string, fields: Fields) {
    const body = formData({
      $ACTION_REF_1: "",
      "$ACTION_1:0": JSON.stringify({ id: actionNamed(action).id, bound: "$@1" }),
      "$ACTION_1:1": "[{}]",
      $ACTION_KEY: "k0",
      ...fields,
    });
    return this.send(page, { method: "POST", body, headers: { cookie: this.cookie, origin: this.site.url } }, fields);
  }

  private async send(path: string, request: RequestInit, input?: unknown): Promise<Answer> {
    const response = await fetch(this.site.url + path, {
      ...request,
      redirect: "manual",
      headers: { "accept-language": "en", "accept-encoding": "identity", ...request.headers },
    });
    const { status, headers } = response;
    const { body, payload } = split(await textOf(response), headers.get("content-type"));
    const refusal = (body + payload).match(/"error":\{"code":"(\w+)"/)?.[1];
    return { sent: `${path} ${JSON.stringify(input) ?? ""}`, status, headers, body, payload, refusal };
  }

  private keepCookie({ headers }: Answer) {
    this.cookie = headers
      .getSetCookie()
      .map((cookie) => cookie.split(";")[0])
      .join("; ");
  }
}

function bodyOf(input: unknown) {
  return input instanceof Blob ? input : JSON.stringify(input);
}

function formData(fields: Fields) {
  const data = new FormData();
  for (const [name, values] of Object.entries(fields)) for (const one of [values].flat()) data.append(name, one);
  return data;
}

// A secret inside a zip is compressed out of recognition.
async function textOf(response: Response) {
  if (!/zip\b/.test(response.headers.get("content-type") ?? "")) return response.text();
  const files = await unzip(Buffer.from(await response.arrayBuffer()));
  return [...files].map(([name, bytes]) => `${name}\n${bytes}`).join("\n");
}

// In HTML the payload comes escaped and in pieces, which could cut a secret in two.
function split(text: string, type: string | null) {
  if (type?.startsWith("text/x-component")) return { body: "", payload: text };
  const pieces = [...text.matchAll(INLINE_PAYLOAD)].map(([, json]) => JSON.parse(json)[1]);
  return {
    body: text.replace(INLINE_PAYLOAD, ""),
    payload: pieces.map((piece) => (typeof piece === "string" ? piece : `${JSON.stringify(piece)}\n`)).join(""),
  };
}
