import type { Setting, Settings } from "../contract";

export const SETTINGS: readonly Setting[] = [
  { id: "tensExplode", type: "boolean", default: true },
  { id: "criticalMargin", type: "integer", default: 30, min: 1, max: 100 },
  { id: "sixesExplode", type: "boolean", default: true },
];

/** R4 */
export function tensExplode(settings: Settings): boolean {
  return settings.tensExplode === true;
}

/** R6 */
export function criticalMargin(settings: Settings): number {
  return Number(settings.criticalMargin);
}

/** R7 */
export function sixesExplode(settings: Settings): boolean {
  return settings.sixesExplode === true;
}
