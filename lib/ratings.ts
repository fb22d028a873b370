export const RATINGS = ["all", "teen", "adult"] as const;
export type Rating = (typeof RATINGS)[number];
