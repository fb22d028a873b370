import { taggedHash } from "./canonical";
import type { Part, PartName } from "./format";

export function commitment(name: PartName, { salt, value }: Part<unknown>): string {
  return taggedHash(`part/${name}`, { salt, value });
}

/**
 * Answers repeat their call's secret part, and the steps of a request share its text. Bare commitments would show
 * which sealed entries belong together, so an entry publishes them under its record's salt.
 */
export function sealCommitment(recordSalt: string, partCommitment: string): string {
  return taggedHash("seal", { salt: recordSalt, commitment: partCommitment });
}

/** What an entry lists under `commitments` for one of its parts. */
export function listedCommitment(name: PartName, part: Part<unknown>, recordSalt: string): string {
  return name === "record" ? commitment(name, part) : sealCommitment(recordSalt, commitment(name, part));
}
