import { once } from "node:events";
import { createServer, request } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, expect, test } from "vitest";
import { TRAFFIC_RATES } from "@/lib/server/site/rates";
import { startSite } from "@/lib/server/testing/site";
import { gate } from "./gate";
import { trafficOf } from "./routes";

const SITE = "https://rol.example.org";
startSite({ BITACORA_URL: SITE, BITACORA_TRUST_PROXY: "on" });

const server = createServer((sent, response) =>
  gate(sent, response, async () => void response.end(`let in with ${sent.headers.cookie ?? "no cookie"}`)),
).listen(0, "127.0.0.1");
await once(server, "listening");
afterAll(() => server.close());

async function send(method, path, headers = {}, body = "") {
  const { port } = server.address();
  const [answer] = await once(request({ host: "127.0.0.1", port, method, path, headers }).end(body), "response");
  return { status: answer.statusCode, headers: answer.headers, body: await text(answer) };
}

test("an https site asks for HSTS, and each answer has a nonce of its own", async () => {
  const [first, second] = [await send("GET", "/"), await send("PUT", "/", { origin: "null" })];
  for (const { headers } of [first, second]) {
    expect(headers["strict-transport-security"]).toBe("max-age=31536000");
    expect(headers["content-security-policy"]).toMatch(/script-src 'self' 'nonce-[0-9a-f]{32}';/);
  }
  expect(first.headers["content-security-policy"]).not.toBe(second.headers["content-security-policy"]);
});

test.each([
  [{}, 200],
  [{ "sec-fetch-site": "same-origin", origin: SITE }, 200],
  [{ origin: SITE }, 200],
  [{ origin: "http://192.0.2.7:3000", host: "192.0.2.7:3000" }, 200],
  [{ "sec-fetch-site": "cross-site" }, 403],
  [{ "sec-fetch-site": "same-site", origin: "https://blog.example.org" }, 403],
  [{ origin: "http://192.0.2.7:8080", host: "192.0.2.7:3000" }, 403],
  [{ origin: `${SITE}.example.net` }, 403],
  [{ origin: "https://example.net", "x-forwarded-host": "example.net" }, 403],
  [{ origin: "null" }, 403],
])("a write with %j gets %i", async (headers, status) => {
  for (const method of ["POST", "PUT", "PATCH"])
    expect((await send(method, "/scenes/a/draft", headers)).status).toBe(status);
  expect((await send("GET", "/scenes/a", headers)).status).toBe(200);
});

test("the API and one-click unsubscribing take requests from anywhere, but no cookie", async () => {
  const headers = { "sec-fetch-site": "cross-site", cookie: "a=b" };
  for (const path of ["/api/v1/campaigns", "/unsubscribe/code/one-click"]) {
    expect((await send("POST", path, headers)).body).toBe("let in with no cookie");
  }
  for (const path of [
    "/api/v1/../../account",
    "/api/v1/%2e%2e/%2e%2e/account",
    "/account?/api/v1/a",
    "/unsubscribe/code",
  ]) {
    expect((await send("POST", path, headers)).status, path).toBe(403);
  }
});

test.each([
  ["its length", {}],
  ["no length", { "transfer-encoding": "chunked" }],
  ["a forged cookie", { cookie: "__Host-bitacora.sign-in=forged" }],
])("a guest's large form is refused with %s", async (_, headers) => {
  const { status, body } = await send("POST", "/sign-in", headers, "a".repeat(1024 * 1024 + 1));
  expect([status, JSON.parse(body).error.message]).toEqual([413, expect.stringContaining("1 MB")]);
});

test("a /64 shares one limit, and is told of it in the form that it asked for", async () => {
  const search = (address, headers = {}) =>
    send("GET", "/campaigns/a/search?q=b", { "x-forwarded-for": address, ...headers });
  for (let host = 0; host < TRAFFIC_RATES.search.limit; host++)
    expect((await search(`2001:db8::${host}`)).status).toBe(200);
  const { status, headers, body } = await search("2001:db8::ffff", { "accept-language": "en" });
  expect([status, JSON.parse(body).error.code]).toEqual([429, "rateLimited"]);
  expect(Number(headers["retry-after"])).toBeGreaterThan(0);
  const page = await search("2001:db8::1", {
    accept: "text/html",
    "accept-language": "en",
    cookie: "bitacora.locale=es",
  });
  expect(page.body).toContain('<p role="alert">Se ha superado el límite de 120 búsquedas por minuto.');
  expect((await search("2001:db8:0:1::1")).status).toBe(200);
});

test.each([
  ["/_next/static/a.js", []],
  ["/scenes/a", ["request"]],
  ["/api/v1/%72ender", ["request", "tool"]],
  ["/api/v1/dice/explain", ["request", "tool"]],
  ["/api/v1/campaigns/a/search", ["request", "search"]],
  ["/campaigns/a/ledger.json", ["request", "ledger"]],
  ["/api/v1/campaigns/a/book.epub", ["request", "download"]],
  ["/account/data.zip", ["request", "download"]],
])("%s counts as %j", (path, kinds) => expect(trafficOf(path)).toEqual(kinds));
