import { fewestDraws } from "./draws";
import type { Formula, Sides } from "./formula";
import { MAX_DRAWS } from "./limits";

export type Draw = (sides: Sides) => number;

/**
 * Records a roll's faces and holds it to the draw limit. The dice that the formula names are set aside first, so
 * a roll that stops still has a face for each of them.
 */
export class Cup {
  readonly faces: number[] = [];
  stopped = false;
  private spareDraws: number;

  constructor(
    formula: Formula,
    private readonly nextFace: Draw,
  ) {
    this.spareDraws = MAX_DRAWS - fewestDraws(formula);
  }

  draw(sides: Sides): number {
    const face = this.nextFace(sides);
    this.faces.push(face);
    return face;
  }

  /** Asks for the draws of an explosion or a reroll. After one refusal the roll has stopped, and gets no more. */
  claimExtra(draws: number): boolean {
    if (draws > this.spareDraws) this.stopped = true;
    if (this.stopped) return false;
    this.spareDraws -= draws;
    return true;
  }
}
