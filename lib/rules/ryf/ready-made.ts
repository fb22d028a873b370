import type { ReadyMade } from "../sheets/contract";
import { say } from "./words";

const GLOCK = { name: "Glock 17", damage: 2, range: 25, capacity: 17, calibre: "9 mm", modes: ["semi"] };

function ready(id: string, scores: (text: (key: string) => string) => Record<string, unknown>): ReadyMade {
  return {
    id,
    name: say(`ready.${id}.name`),
    description: say(`ready.${id}.description`),
    foe: id === "thug",
    sheet(t) {
      const text = (key: string): string => t(say(`ready.${id}.${key}`));
      return { concept: text("concept"), gear: text("gear"), ...scores(text) };
    },
  };
}

export const READY_MADE: readonly ReadyMade[] = [
  ready("agent", () => ({
    ...{ physique: 6, dexterity: 8, intelligence: 6, perception: 7 },
    ...{ firearms: 5, dodge: 3, drive: 4, athletics: 3, brawl: 2, notice: 4, reflexes: 3, search: 3, persuasion: 2 },
    weapons: [GLOCK],
    armour: 1,
  })),
  ready("medic", () => ({
    ...{ physique: 6, dexterity: 6, intelligence: 9, perception: 6 },
    ...{ medicine: 6, knowledge: 5, technology: 3, persuasion: 3, notice: 3, firearms: 1, athletics: 2, reflexes: 2 },
    weapons: [GLOCK],
  })),
  ready("soldier", (text) => ({
    ...{ physique: 9, dexterity: 8, intelligence: 4, perception: 6 },
    ...{ firearms: 6, melee: 4, brawl: 4, athletics: 4, dodge: 3, reflexes: 3, notice: 2, stealth: 2 },
    weapons: [
      { name: "HK MP5", damage: 2, range: 50, capacity: 30, calibre: "9 mm", modes: ["semi", "auto"] },
      { name: text("knife"), kind: "melee", damage: 1 },
      { name: text("grenade"), kind: "explosive", damage: 4, range: 15 },
    ],
    armour: 2,
  })),
  ready("telepath", (text) => ({
    ...{ physique: 5, dexterity: 6, intelligence: 9, perception: 7 },
    ...{ persuasion: 5, notice: 4, stealth: 3, dodge: 2, athletics: 2, reflexes: 2, knowledge: 2 },
    talent: text("talent"),
    talentLevel: 6,
  })),
  ready("thug", (text) => ({
    ...{ physique: 6, dexterity: 5, intelligence: 4, perception: 5 },
    ...{ firearms: 3, brawl: 3, dodge: 1, athletics: 2, drive: 2, notice: 1, reflexes: 1 },
    weapons: [{ name: text("shotgun"), damage: 2, range: 10, capacity: 2, calibre: "12", buckshot: true }],
  })),
];
