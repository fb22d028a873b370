/** A deleted account's stored name. It reads in either language, and no typed name keeps its no-break space. */
export const FORMER_MEMBER = "Exmiembro\u00a0/ Former member";

/** An account's name for a reader, in whose language a deleted one is worded. */
export function personName(name: string, t: (key: "ownData.formerMember") => string): string {
  return name === FORMER_MEMBER ? t("ownData.formerMember") : name;
}
