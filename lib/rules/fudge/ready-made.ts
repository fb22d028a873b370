import { feat, pirate } from "../nosolo/pirates";
import type { ReadyMade } from "../sheets/contract";

export const READY_MADE: readonly ReadyMade[] = [
  pirate("captain", (word) => ({
    ...{ strength: 1, dexterity: 1, constitution: 1, charisma: 2, defence: 1, reputation: 2, actionPoints: 3 },
    ...{ initiative: 1, fortitude: 1, reflex: 1, intimidate: 3, diplomacy: 2, bluff: 2, navigate: 2, senseMotive: 1 },
    attacks: [
      { name: word("cutlass"), first: 1, second: -1, damage: 4 },
      { name: word("pistol"), reach: "ranged", first: 1, damage: 5 },
    ],
    specialities: [{ name: word("seaLore"), skill: "knowledge", level: 1 }],
    feats: [feat(word, "commandingVoice", 1, 0)],
  })),
  pirate("duellist", (word) => ({
    ...{ dexterity: 3, charisma: 1, defence: 2, initiative: 2, reflex: 2, reputation: 1, actionPoints: 3 },
    ...{ tumble: 3, balance: 3, climb: 1, bluff: 2, gamble: 1 },
    attacks: [
      { name: word("rapier"), first: 2, second: 0, damage: 3 },
      { name: word("knife"), reach: "ranged", first: 2, damage: 2 },
    ],
    feats: [feat(word, "daringThrust", 3, 1)],
  })),
  pirate("gunner", (word) => ({
    ...{ strength: 2, constitution: 2, charisma: -1, fortitude: 2, reduction: 1, scratchBoxes: 4, actionPoints: 3 },
    ...{ disableDevice: 2, swim: 2, spot: 1, intimidate: 1 },
    attacks: [
      { name: word("axe"), first: 1, damage: 5 },
      { name: word("musket"), reach: "ranged", first: 1, damage: 6 },
    ],
    specialities: [{ name: word("gunpowder"), skill: "craft", level: 2 }],
    feats: [feat(word, "steadyAim", 1, 0)],
  })),
  pirate("surgeon", (word) => ({
    ...{ strength: -1, intelligence: 2, wisdom: 2, will: 2, actionPoints: 3 },
    ...{ treatInjury: 3, investigate: 2, decipherScript: 2, senseMotive: 2 },
    attacks: [
      { name: word("pistol"), reach: "ranged", first: 0, damage: 5 },
      { name: word("knife"), first: -1, damage: 2 },
    ],
    specialities: [{ name: word("latin"), skill: "readWrite", level: 2 }],
    feats: [feat(word, "steadyHands", 1, 0)],
  })),
  pirate("officer", (word) => ({
    ...{ dexterity: 1, charisma: 1, defence: 1, initiative: 1, reputation: 1, navigate: 2, spot: 1, senseMotive: 1 },
    attacks: [
      { name: word("rapier"), first: 1, second: -1, damage: 3 },
      { name: word("pistol"), reach: "ranged", first: 1, damage: 5 },
    ],
  })),
  pirate("deckhands", (word) => ({
    ...{ mooks: 6, defence: -1, initiative: -1, climb: 1 },
    attacks: [{ name: word("cutlass"), first: -1, damage: 3 }],
  })),
];
