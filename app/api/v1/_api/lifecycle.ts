import type { Endpoint } from "./endpoint";

export const lifecycleEndpoints: Endpoint[] = [];
