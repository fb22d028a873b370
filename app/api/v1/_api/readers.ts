import type { Endpoint } from "./endpoint";

export const readersEndpoints: Endpoint[] = [];
