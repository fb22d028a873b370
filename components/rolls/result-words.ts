import type { Result } from "@/lib/ledger/records";
import { type Rules, rulesInForce } from "@/lib/rules/resolve";
import { scoped, type T } from "@/messages/translate";

/** A total or a difficulty, with its name where the game has one. */
export function numberInWords(value: number, rules: Rules, t: T): string {
  const name = rulesInForce(rules).system.nameTotal(value, scoped(t, "dice"));
  const digits = String(value).replace("-", "−");
  return name ? `${digits} (${name})` : digits;
}

export function outcomeInWords({ outcome, levels }: Result, t: T): string | null {
  if (!outcome) return null;
  const name = scoped(t, "dice")(`outcomes.${outcome}`);
  return levels ? t("rolls.withLevels", { outcome: name, levels }) : name;
}
