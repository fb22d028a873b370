import type { Setting, Settings } from "../contract";

export const BANDS = ["pointBlank", "short", "medium", "long"] as const;

export type Band = (typeof BANDS)[number];

export const RISKS = ["normal", "hard", "veryHard"] as const;

export type Risk = (typeof RISKS)[number];

export const SETTINGS: readonly Setting[] = [
  { id: "untrainedKeepsLowest", type: "boolean", default: true },
  { id: "tensExplode", type: "boolean", default: true },
  { id: "criticalMargin", type: "integer", default: 30, min: 1, max: 100 },
  { id: "sixesExplode", type: "boolean", default: true },
  // Any more, and death (R11) would come with life points to spare.
  { id: "lifePerPhysique", type: "integer", default: 4, min: 1, max: 6 },
  { id: "pointBlankRange", type: "integer", default: 10, min: 1, max: 100 },
  { id: "shortRange", type: "integer", default: 15, min: 1, max: 100 },
  { id: "mediumRange", type: "integer", default: 20, min: 1, max: 100 },
  { id: "longRange", type: "integer", default: 25, min: 1, max: 100 },
  { id: "normalStake", type: "integer", default: 1, min: 1, max: 10 },
  { id: "hardStake", type: "integer", default: 2, min: 1, max: 10 },
  { id: "veryHardStake", type: "integer", default: 3, min: 1, max: 10 },
  { id: "startingGap", type: "integer", default: 10, min: 1, max: 100 },
  { id: "noticeGap", type: "integer", default: 20, min: 1, max: 200 },
];

/** R1 */
export function untrainedKeepsLowest(settings: Settings): boolean {
  return settings.untrainedKeepsLowest === true;
}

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

/** R9 */
export function lifePerPhysique(settings: Settings): number {
  return Number(settings.lifePerPhysique);
}

/** R18 */
export function rangeDifficulty(settings: Settings, band: Band): number {
  return Number(settings[`${band}Range`]);
}

/** R27, in d6. */
export function stake(settings: Settings, risk: Risk): number {
  return Number(settings[`${risk}Stake`]);
}

/** R27 */
export function startingGap(settings: Settings): number {
  return Number(settings.startingGap);
}

/** R28 */
export function noticeGap(settings: Settings): number {
  return Number(settings.noticeGap);
}
