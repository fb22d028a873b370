import type { Endpoint } from "./endpoint";

export const recruitmentEndpoints: Endpoint[] = [];
