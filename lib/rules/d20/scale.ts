import { parseFormula } from "@/lib/dice/parse";
import { signed } from "@/lib/text";
import type { DifficultyPreset } from "../contract";
import type { Scale } from "../nosolo/reading";
import { words } from "../phrase";
import type { D20Sheet } from "./sheet";
import { say } from "./words";

export const HIGHEST_FACE = 20;

export const DIFFICULTIES: readonly DifficultyPreset[] = [
  { id: "easy", value: 5 },
  { id: "average", value: 10 },
  { id: "tough", value: 15 },
  { id: "challenging", value: 20 },
  { id: "formidable", value: 25 },
  { id: "heroic", value: 30 },
];

export const scale: Scale = {
  die: parseFormula("1d20"),
  ladder: DIFFICULTIES.map(({ id, value }) => ({ value, label: say(`difficulties.${id}`) })),
  usualDifficulty: 15,
  reputationDifficulty: 20,
  taken: { routine: 10, patient: 20 },
  stances: { charging: { attack: 2, defence: -2 }, defensive: { attack: -4, defence: 2 } },
  threatChance: 1 / HIGHEST_FACE,
  cites: { take: "D6" },
  bonuses: (settings) => ({ flanking: 2, actionPoint: 4, furtherMook: Number(settings.furtherMook) }),
  abilityModifier: (score) => Math.floor((score - 10) / 2),
  skillsAreRanks: ({ skillsAs }: D20Sheet) => skillsAs === "ranks",
  /** D1, D13 and D21. */
  natural(kind, face, { naturalOneMisses, naturalSaves }) {
    const onSave = kind === "save" && naturalSaves;
    if (face === HIGHEST_FACE && (kind === "attack" || onSave)) return "success";
    return face === 1 && ((kind === "attack" && naturalOneMisses) || onSave) ? "failure" : null;
  },
  penalties: () => [],
  sayScore: (score) => words(signed(score)),
  sayLevel: (level) => words(level),
};
