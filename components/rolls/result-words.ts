import { type Rules, rulesInForce } from "@/lib/rules/resolve";
import type { ShownResult } from "@/lib/server/rolls/views";
import { digits } from "@/lib/text";
import { scoped, type T } from "@/messages/translate";

/** A total or a difficulty, with its name where the game has one. */
export function numberInWords(value: number, rules: Rules, t: T): string {
  const name = rulesInForce(rules).system.nameTotal(value, scoped(t, "dice"));
  return name ? `${digits(value)} (${name})` : digits(value);
}

export function outcomeInWords({ outcome, levels, tie }: ShownResult, t: T): string | null {
  if (tie) return t("rolls.tie");
  if (!outcome) return null;
  const name = scoped(t, "dice")(`outcomes.${outcome}`);
  return levels ? t("rolls.withLevels", { outcome: name, levels }) : name;
}
