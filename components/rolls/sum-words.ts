import type { DifficultyView } from "@/lib/rules/game/project";
import type { Modifier } from "@/lib/rules/game/result";
import type { Rules } from "@/lib/rules/resolve";
import { digits } from "@/lib/text";
import { say, type T } from "@/messages/translate";
import { numberInWords } from "./result-words";

interface Sum {
  /** What the dice gave or, before they are rolled, their formula. */
  dice: string;
  modifiers: Modifier[];
  /** Null before the dice are rolled. */
  total: number | null;
  /** It is an amount, such as damage, and not a level that the game has a word for. */
  amount?: boolean;
  difficulty: Omit<DifficultyView, "source"> | null;
}

/** "Dexterity 7 + Firearms 5 + 6 = 18 against Short 15": the sheet first, then the dice, then whatever was added. */
export function labelledSum({ dice, modifiers, total, amount, difficulty }: Sum, rules: Rules, t: T): string {
  const term = ({ label, value }: Modifier): string => `${value < 0 ? "−" : "+"} ${say(label, t)} ${Math.abs(value)}`;
  // "Initiative −3" opens a sum better than "− Initiative 3".
  const score = (one: Modifier, index: number): string =>
    index > 0 ? term(one) : `${say(one.label, t)} ${digits(one.value)}`;
  const fromSheet = modifiers.filter(({ source }) => source === "sheet");
  const added = modifiers.filter(({ source }) => source !== "sheet");
  const rolled =
    fromSheet.length > 0 && dice.startsWith("−") && !dice.includes(" ") ? `− ${dice.slice(1)}` : `+ ${dice}`;
  const parts = [...fromSheet.map(score), rolled, ...added.map(term)].join(" ").replace(/^\+ /, "");
  const totalWords = total === null ? parts : amount ? String(total) : numberInWords(total, rules, t);
  const sum = parts === totalWords ? parts : `${parts} = ${totalWords}`;

  if (!difficulty) return sum;
  if (difficulty.value === null) return t("rolls.againstSecret", { sum });
  const { name, value, secret } = difficulty;
  const label = name && say(name, t);
  const number = numberInWords(value, rules, t);
  // A difficulty may be named by the game's own word for that number, which is then said once.
  const target = label ? `${label} ${number.replace(` (${label})`, "")}` : number;
  return t(secret ? "rolls.againstOwnSecret" : "rolls.against", { sum, difficulty: target });
}
