import { EventEmitter, once } from "node:events";
import { createServer, type IncomingMessage, request as forward } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Site } from "./site";

/** A slow network, for a browser that cannot be told to feign one. `asked` emits each request as it comes. */
export async function slowProxy(site: Site, delayMs: (request: IncomingMessage) => number) {
  const asked = new EventEmitter();
  const server = createServer(async (request, response) => {
    asked.emit(request.headers.rsc ? "refresh" : "other");
    await sleep(delayMs(request));
    const onward = forward(site.url + request.url, { method: request.method, headers: request.headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    onward.on("error", () => response.destroy());
    response.on("close", () => onward.destroy());
    request.pipe(onward);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    asked,
    close: () => server.close().closeAllConnections(),
  };
}
