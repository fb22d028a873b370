import type { Settings } from "../../contract";
import { pointsOf } from "../../nosolo/points";
import type { State } from "../../nosolo/state";
import { GameTable, GM, type Played } from "../../testing/game-table";
import { sayIn } from "../../testing/messages";
import { conditionOf, hitPointsOf, type Health } from "../health";
import type { D20Sheet } from "../sheet";

/** 30 hit points, Defence 15, Constitution 14, +8/+3 with a cutlass of 1d6+3, +6 to Climb, and no action points. */
export const HERO = {
  ...{ strength: 14, dexterity: 12, constitution: 14, hitPoints: 30, defence: 15, fortitude: 5, reflex: 2 },
  ...{ climb: 4, treatInjury: 5, intimidate: 3, reputation: 4 },
  attacks: [
    { name: "Cutlass", first: 8, second: 3, damage: "1d6+3" },
    { name: "Pistol", reach: "ranged", first: 5, damage: "2d6" },
  ],
};

type Sheets = Partial<Record<"Ana" | "Beto" | "Orco", object>>;

/** Ana, Beto and the NPC Orco, each a `HERO` with these changes. */
export class D20Table extends GameTable<D20Sheet, State<Health>> {
  constructor({ Ana, Beto, Orco }: Sheets = {}, settings: Settings = {}) {
    super("d20", settings);
    this.pc("Ana", { ...HERO, ...Ana })
      .pc("Beto", { ...HERO, ...Beto })
      .npc("Orco", { ...HERO, ...Orco });
  }

  health(id: string): [number, string] {
    return [hitPointsOf(this.figure(id)), conditionOf(this.figure(id))];
  }

  points(id: string): number {
    return pointsOf(this.figure(id));
  }

  at(id: string, hitPoints: number, recovery = "dying"): this {
    this.act(id, "setHealth", { hitPoints, recovery }, [], { by: GM });
    return this;
  }

  /** Ana, Orco and Beto, in that order. */
  firstRound(): this {
    this.gm("fight.start", { foes: ["Orco"] });
    const rolled = this.gm("fight.initiative", {}, [15, 5, 10]);
    while (rolled.result.pause) this.decide(rolled, "stand");
    return this;
  }

  engage(id: string, ...figures: string[]): this {
    this.act(id, "engage", { figures }, [], { by: GM });
    return this;
  }

  /** What the tracker says of a figure, in English. */
  row(id: string): string[] {
    const row = this.stage().panels[0]!.rows.find(({ figure }) => figure === id)!;
    return row.conditions.map((condition) => sayIn("en", condition));
  }
}

export function labelsOf({ result }: Played): string[] {
  return result.steps.filter(({ unused }) => !unused).map(({ label }) => label);
}

export function outcomeOf({ result }: Played, place = 0): string | null {
  return result.steps[place]!.ruling ?? result.steps[place]!.outcome;
}
