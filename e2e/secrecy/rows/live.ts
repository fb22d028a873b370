import { endpoint, route } from "./row";

// The first event, whose stamp decides whether any other is sent.
const firstEvent = { aim: "scene", query: () => ({ once: "true" }) };

export const liveRows = [route("GET /scenes/[id]/events", firstEvent), endpoint("GET /scenes/{id}/events", firstEvent)];
