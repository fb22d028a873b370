import type { Endpoint } from "./endpoint";

export const inboxEndpoints: Endpoint[] = [];
