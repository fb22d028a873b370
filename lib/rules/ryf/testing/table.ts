import type { Settings } from "../../contract";
import { GameTable } from "../../testing/game-table";
import { healthOf, lifeOf } from "../health";
import type { Sheet } from "../sheet";
import { roundsLeft, type State } from "../state";

const WEAPONS = [
  { name: "Glock", damage: 2, range: 25, capacity: 17, modes: ["semi"] },
  { name: "Uzi", damage: 2, range: 50, capacity: 20, modes: ["auto"] },
  { name: "Shotgun", damage: 3, range: 10, capacity: 2, buckshot: true, modes: ["semi"] },
  { name: "Knife", kind: "melee", damage: 2 },
  { name: "Grenade", kind: "explosive", damage: 1, range: 15 },
];

/** 24 life points, Defence 14, +12 to shoot, +10 in melee, in Medicine, on foot and to Notice, +9 to drive. */
export const HERO = {
  ...{ physique: 6, dexterity: 7, intelligence: 6, perception: 6 },
  ...{ firearms: 5, melee: 4, brawl: 4, medicine: 4, athletics: 4, drive: 2, notice: 4, reflexes: 1, dodge: 2 },
  weapons: WEAPONS,
};

/** A throw that keeps this face, whichever die is kept. */
export const kept = (face: number): number[] => [face, face, face];

/** Ana, Beto and the NPC Orco, all alike but for Orco's armour of 2. */
export class RyfTable extends GameTable<Sheet, State> {
  constructor(settings: Settings = {}) {
    super("ryf", settings);
    this.pc("Ana", HERO)
      .pc("Beto", HERO)
      .npc("Orco", { ...HERO, armour: 2 });
  }

  life(id: string): number {
    return lifeOf(this.figure(id), this.world.rules.settings);
  }

  health(id: string) {
    return healthOf(this.figure(id), this.world.rules.settings);
  }

  rounds(id: string, weapon: string): number {
    const figure = this.figure(id);
    return roundsLeft(
      figure,
      figure.sheet.weapons.find((one) => one.id === weapon)!,
    );
  }

  wound(id: string, ...wounds: number[]): this {
    for (const points of wounds) this.act(id, "wound", { damage: points, armour: false }, [], { override: "test" });
    return this;
  }

  /** Before initiative, when anyone may act. */
  fight(): this {
    this.gm("fight.start", { foes: ["Orco"] });
    return this;
  }

  /** Ana, Orco and Beto, in that order. */
  firstRound(): this {
    this.fight().gm("fight.initiative", {}, [...kept(9), ...kept(2), ...kept(5)]);
    return this;
  }
}
