import { demand } from "./fault";
import type { OpenEntry } from "./history";

export interface Difficulty {
  /** Null when there is none, or it is secret and closed. */
  difficulty: number | null;
  secretDifficulty: boolean;
}

/** The difficulty that an entry states, with a secret one filled in if this reader may see it. */
export function readDifficulty({ difficulty, secretDifficulty }: Difficulty, { parts }: OpenEntry): Difficulty {
  demand(!secretDifficulty || difficulty === null, "secret");
  demand(!parts.secret || (parts.secret.value !== null) === secretDifficulty, "secret");
  return { difficulty: parts.secret?.value?.difficulty ?? difficulty, secretDifficulty };
}
