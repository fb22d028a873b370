import type { Endpoint } from "./endpoint";

export const searchEndpoints: Endpoint[] = [];
