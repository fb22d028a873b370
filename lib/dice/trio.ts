import type { TrioPosition } from "./formula";
import type { TrioThrow } from "./result";

export const TRIO_DICE = 3;
export const TRIO_SIDES = 10;

const RANKS = { low: 0, mid: 1, high: 2 } as const;

export function throwOf(faces: TrioThrow["faces"], keep: TrioPosition): TrioThrow {
  const indexes: [0, 1, 2] = [0, 1, 2];
  return { faces, kept: indexes.sort((a, b) => faces[a] - faces[b])[RANKS[keep]] };
}

export function keptFace({ faces, kept }: TrioThrow): number {
  return faces[kept];
}

const allThrows: Partial<Record<TrioPosition, TrioThrow[]>> = {};

/** The 1,000 equally likely throws. */
export function everyThrow(keep: TrioPosition): readonly TrioThrow[] {
  const faces = Array.from({ length: TRIO_SIDES }, (_, index) => index + 1);
  return (allThrows[keep] ??= faces.flatMap((a) => faces.flatMap((b) => faces.map((c) => throwOf([a, b, c], keep)))));
}
