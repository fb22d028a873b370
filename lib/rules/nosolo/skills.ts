export const ABILITIES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"] as const;

export type Ability = (typeof ABILITIES)[number];

export const SAVES = ["fortitude", "reflex", "will"] as const;

export type Save = (typeof SAVES)[number];

/** D3: with `BROAD_SKILLS`, the 33. */
export const PLAIN_SKILLS = {
  balance: "dexterity",
  bluff: "charisma",
  climb: "strength",
  decipherScript: "intelligence",
  diplomacy: "charisma",
  disableDevice: "intelligence",
  disguise: "charisma",
  escapeArtist: "dexterity",
  forgery: "intelligence",
  gamble: "wisdom",
  gatherInformation: "charisma",
  handleAnimal: "charisma",
  hide: "dexterity",
  intimidate: "charisma",
  investigate: "intelligence",
  listen: "wisdom",
  moveSilently: "dexterity",
  navigate: "intelligence",
  profession: "wisdom",
  research: "intelligence",
  ride: "dexterity",
  search: "intelligence",
  senseMotive: "wisdom",
  sleightOfHand: "dexterity",
  spot: "wisdom",
  survival: "wisdom",
  swim: "strength",
  treatInjury: "wisdom",
  tumble: "dexterity",
} as const satisfies Record<string, Ability>;

/** These are learnt one speciality at a time. */
export const BROAD_SKILLS = {
  craft: "intelligence",
  knowledge: "intelligence",
  perform: "charisma",
  readWrite: "intelligence",
} as const satisfies Record<string, Ability>;

export type PlainSkill = keyof typeof PLAIN_SKILLS;

export type BroadSkill = keyof typeof BROAD_SKILLS;

export const PLAIN_SKILL_IDS = Object.keys(PLAIN_SKILLS) as PlainSkill[];

export const BROAD_SKILL_IDS = Object.keys(BROAD_SKILLS) as BroadSkill[];
