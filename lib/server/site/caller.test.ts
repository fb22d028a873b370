import { afterEach, expect, test, vi } from "vitest";
import { requestedPath } from "./caller";

afterEach(() => vi.unstubAllEnvs());

/** Settings are read once, so each case loads the module anew. */
async function stamped(variables, sent, url = "/") {
  vi.resetModules();
  const unset = { HOST: "", PORT: "", DATABASE_URL: "", BITACORA_URL: "", BITACORA_TRUST_PROXY: "" };
  for (const [name, value] of Object.entries({ ...unset, ...variables })) vi.stubEnv(name, value);
  const { readCaller, stampCaller } = await import("./caller");
  const headers = { host: "127.0.0.1:3000", ...sent };
  stampCaller({ headers, url, socket: { remoteAddress: "127.0.0.1" } });
  return { ...readCaller(new Headers(headers)), headers };
}

test.each([
  [{}, {}, true],
  [{ HOST: "::1" }, { host: "[::1]:3000" }, true],
  [{ BITACORA_URL: "http://localhost:8080" }, { host: "localhost:8080" }, true],
  [{ HOST: "0.0.0.0" }, {}, false],
  [{ HOST: "0.0.0.0" }, { "x-bitacora-local": "true" }, false],
  [{ BITACORA_URL: "https://rol.example.org" }, {}, false],
  [{}, { host: "rol.example.org" }, false],
  [{}, { host: "127.0.0.1.example.org" }, false],
  [{}, { "x-forwarded-for": "127.0.0.1" }, false],
  [{}, { "x-forwarded-proto": "https" }, false],
  [{}, { forwarded: "for=192.0.2.1" }, false],
  [{}, { "x-real-ip": "192.0.2.1" }, false],
  [{}, { via: "1.1 proxy" }, false],
])("with %j, a request with %j is local: %s", async (variables, sent, local) => {
  expect(await stamped(variables, sent)).toMatchObject({ local });
});

test("forwarding headers are dropped unless the proxy is trusted, and then only its own word counts", async () => {
  const sent = { "x-forwarded-for": "192.0.2.1, 192.0.2.2", "x-bitacora-address": "192.0.2.3" };
  const untrusted = await stamped({}, sent);
  expect(untrusted.address).toBe("127.0.0.1");
  expect(untrusted.headers).not.toHaveProperty("x-forwarded-for");
  expect(await stamped({ BITACORA_TRUST_PROXY: "on" }, sent)).toMatchObject({ address: "192.0.2.2", local: false });
});

test.each([
  ["/a?_rsc=1", "/a"],
  ["/a?at=b&_rsc", "/a?at=b"],
  ["/a?_rsc=1&at=b", "/a?at=b"],
  ["/a?next=/b?c", "/a?next=/b?c"],
])("a request for %s asked for the page %s", async (url, path) => {
  expect(requestedPath(new Headers((await stamped({}, {}, url)).headers))).toBe(path);
});
