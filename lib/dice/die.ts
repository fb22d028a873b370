import type { Condition, Dice, Sides } from "./formula";

export function lowestFace(sides: Sides): number {
  return sides === "F" ? -1 : 1;
}

export function highestFace(sides: Sides): number {
  return sides === "F" ? 1 : sides;
}

export function faceCount(sides: Sides): number {
  return sides === "F" ? 3 : sides;
}

/** From lowest to highest. */
export function facesOf(sides: Sides): number[] {
  return Array.from({ length: faceCount(sides) }, (_, index) => lowestFace(sides) + index);
}

export function meets(face: number, { comparison, value }: Condition): boolean {
  switch (comparison) {
    case "=":
      return face === value;
    case "<":
      return face < value;
    case "<=":
      return face <= value;
    case ">":
      return face > value;
    case ">=":
      return face >= value;
  }
}

export function callsForReroll(face: number, { reroll }: Dice): boolean {
  return reroll !== null && meets(face, reroll);
}
