import type { Endpoint } from "./endpoint";

export const archiveEndpoints: Endpoint[] = [];
