import type { Call, Roll } from "@/lib/server/db/client";
import { readSides } from "./open";

export type Contest = Pick<Call, "id" | "entrySeq" | "repeatsSeq" | "tie" | "sides">;

export interface TieBreakView {
  /** The call in which its tie was rolled again. */
  repeatedInId: string | null;
  /** The call whose tie it rolls again. */
  repeatsId: string | null;
  /** That tie has since been undone or changed, so these dice decide nothing. */
  moot: boolean;
  /** Once an amendment has changed who tied: a new call, or only a void of the throws of those who no longer do. */
  tieNeeds: "call" | "void" | null;
}

/** A scene's contests that broke a tie or had theirs broken. */
export function inTieBreaks(contests: Contest[]): Contest[] {
  const repeated = new Set(contests.map(({ repeatsSeq }) => repeatsSeq));
  return contests.filter(({ entrySeq, repeatsSeq }) => repeatsSeq !== null || repeated.has(entrySeq));
}

/** `rolls` must hold the answers to these contests. */
export function tieBreakOf(call: Contest, contests: Contest[], rolls: Roll[]): TieBreakView {
  const repeated = ({ repeatsSeq }: Contest) => contests.find(({ entrySeq }) => entrySeq === repeatsSeq);
  const repeatOf = ({ entrySeq }: Contest) => contests.find(({ repeatsSeq }) => repeatsSeq === entrySeq);
  const answers = ({ id }: Contest): Roll[] => rolls.filter((roll) => roll.callId === id && !roll.void);

  function needs(contest: Contest): TieBreakView["tieNeeds"] {
    const repeat = repeatOf(contest);
    if (!contest.tie || !repeat) return null;
    const tied = answers(contest).flatMap((roll) => (roll.contestOutcome === "tie" ? [roll.characterId] : []));
    if (!tied.every((id) => readSides(repeat).some(({ characterId }) => characterId === id))) return "call";
    return answers(repeat).every(({ characterId }) => tied.includes(characterId)) ? null : "void";
  }
  function isMoot(contest: Contest): boolean {
    const earlier = repeated(contest);
    return earlier !== undefined && (!earlier.tie || needs(earlier) !== null || isMoot(earlier));
  }

  const moot = isMoot(call);
  return {
    repeatedInId: repeatOf(call)?.id ?? null,
    repeatsId: repeated(call)?.id ?? null,
    moot,
    tieNeeds: moot ? null : needs(call),
  };
}
