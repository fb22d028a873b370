import type { Endpoint } from "./endpoint";

export const turnsEndpoints: Endpoint[] = [];
