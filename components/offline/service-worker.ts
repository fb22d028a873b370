// It stores nothing, so it can neither show a stale page nor keep a secret. It only stands in for a page that failed.
import { OFFLINE_PAGE } from "./offline-page";

// The compiler's own types for a worker cannot be loaded beside those for a page.
interface WorkerEvent {
  waitUntil(work: Promise<unknown> | undefined): void;
  addRoutes?(rules: { condition: object; source: "network" }): Promise<void>;
  request: Request;
  preloadResponse?: Promise<Response | undefined>;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  addEventListener(type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  registration: { navigationPreload?: NavigationPreloadManager };
};

self.addEventListener("install", (event) => {
  void self.skipWaiting();
  // Where it can, the browser then does not even wake this for scripts, streams and uploads.
  const allButPages = { not: { requestMode: "navigate", requestMethod: "GET" } };
  event.waitUntil(event.addRoutes?.({ condition: allButPages, source: "network" }).catch(() => undefined));
});

// A page is asked for while this wakes, and not after.
self.addEventListener("activate", (event) => event.waitUntil(self.registration.navigationPreload?.enable()));

self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate" && event.request.method === "GET") event.respondWith(openPage(event));
});

async function openPage({ request, preloadResponse }: WorkerEvent): Promise<Response> {
  try {
    return (await preloadResponse) ?? (await fetch(request));
  } catch {
    return new Response(OFFLINE_PAGE, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
  }
}
