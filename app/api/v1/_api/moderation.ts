import type { Endpoint } from "./endpoint";

export const moderationEndpoints: Endpoint[] = [];
