import { feat, pirate } from "../nosolo/pirates";
import type { ReadyMade } from "../sheets/contract";

export const READY_MADE: readonly ReadyMade[] = [
  pirate("captain", (word) => ({
    ...{ strength: 14, dexterity: 14, constitution: 14, intelligence: 12, wisdom: 10, charisma: 16 },
    ...{
      classAndLevel: word("captain.career"),
      hitPoints: 42,
      defence: 16,
      initiative: 2,
      reputation: 4,
      actionPoints: 3,
    },
    ...{
      fortitude: 5,
      reflex: 5,
      will: 3,
      intimidate: 8,
      diplomacy: 6,
      bluff: 5,
      navigate: 6,
      senseMotive: 4,
      spot: 3,
    },
    attacks: [
      { name: word("cutlass"), first: 8, second: 3, damage: "1d6+3" },
      { name: word("pistol"), reach: "ranged", first: 7, damage: "2d6" },
    ],
    specialities: [{ name: word("seaLore"), skill: "knowledge", level: 4 }],
    feats: [feat(word, "commandingVoice", 2, 0)],
  })),
  pirate("duellist", (word) => ({
    ...{ strength: 12, dexterity: 18, constitution: 12, intelligence: 12, wisdom: 10, charisma: 14 },
    ...{
      classAndLevel: word("duellist.career"),
      hitPoints: 34,
      defence: 19,
      initiative: 6,
      reputation: 2,
      actionPoints: 3,
    },
    ...{ fortitude: 3, reflex: 8, will: 2, tumble: 8, balance: 6, climb: 5, bluff: 5, moveSilently: 4, gamble: 3 },
    attacks: [
      { name: word("rapier"), first: 9, second: 4, damage: "1d6", addStrength: true },
      { name: word("knife"), reach: "ranged", first: 8, damage: "1d4+1" },
    ],
    feats: [feat(word, "daringThrust", 6, 1)],
  })),
  pirate("gunner", (word) => ({
    ...{ strength: 17, dexterity: 12, constitution: 16, intelligence: 10, wisdom: 12, charisma: 8 },
    ...{
      classAndLevel: word("gunner.career"),
      hitPoints: 48,
      defence: 14,
      initiative: 1,
      reputation: 1,
      actionPoints: 3,
    },
    ...{ fortitude: 7, reflex: 3, will: 3, reduction: 1, disableDevice: 6, swim: 4, climb: 4, spot: 5, intimidate: 4 },
    attacks: [
      { name: word("axe"), first: 7, damage: "1d8", addStrength: true },
      { name: word("musket"), reach: "ranged", first: 6, damage: "2d8" },
    ],
    specialities: [{ name: word("gunpowder"), skill: "craft", level: 7 }],
    feats: [feat(word, "steadyAim", 2, 0)],
  })),
  pirate("surgeon", (word) => ({
    ...{ strength: 9, dexterity: 13, constitution: 12, intelligence: 16, wisdom: 16, charisma: 11 },
    ...{
      classAndLevel: word("surgeon.career"),
      hitPoints: 28,
      defence: 14,
      initiative: 1,
      reputation: 1,
      actionPoints: 3,
    },
    ...{
      fortitude: 3,
      reflex: 3,
      will: 7,
      treatInjury: 8,
      investigate: 5,
      decipherScript: 5,
      senseMotive: 5,
      listen: 4,
    },
    attacks: [
      { name: word("pistol"), reach: "ranged", first: 4, damage: "2d6" },
      { name: word("knife"), first: 2, damage: "1d4", addStrength: true },
    ],
    specialities: [{ name: word("latin"), skill: "readWrite", level: 4 }],
    feats: [feat(word, "steadyHands", 2, 0)],
  })),
  pirate("officer", (word) => ({
    ...{ strength: 13, dexterity: 14, constitution: 12, intelligence: 12, wisdom: 11, charisma: 13 },
    ...{ classAndLevel: word("officer.career"), hitPoints: 26, defence: 15, initiative: 2, reputation: 2 },
    ...{ fortitude: 3, reflex: 4, will: 3, skillsAs: "totals", navigate: 7, spot: 5, senseMotive: 5, intimidate: 6 },
    attacks: [
      { name: word("rapier"), first: 6, second: 1, damage: "1d6+1" },
      { name: word("pistol"), reach: "ranged", first: 6, damage: "2d6" },
    ],
  })),
  pirate("deckhands", (word) => ({
    ...{ strength: 12, mooks: 6, defence: 11, fortitude: 1, climb: 3, swim: 2 },
    attacks: [{ name: word("cutlass"), first: 2, damage: "1d6+1" }],
  })),
];
