import type { Table } from "../support/table";
import type { Thing } from "../support/things";

type Marks = Record<string, string | number>;

export interface Secret {
  name: string;
  /** The only viewers who may ever be sent its words and numbers. */
  knownTo: string[];
  /** Each gets a unique word, and lists the rows that must show it to everyone in `knownTo`. */
  words?: Record<string, string[]>;
  /** The same, with a unique number. */
  numbers?: Record<string, string[]>;
  /** For each of its words, those whose mail must quote it. */
  mailed?: Record<string, string[]>;
  /** The part that others may notice, such as the public post that a note will go on. Every stage comes first. */
  stage?(table: Table, marks: Marks): Promise<Thing[] | undefined>;
  /** The part that must change nothing for anyone outside `knownTo`. It is given the things that `stage` returned. */
  plant?(table: Table, marks: Marks, staged: Thing[]): Promise<Thing[] | undefined>;
}

// Where each sort of thing is shown.
export const SCENE = ["/scenes/[id]"];
export const THREAD = [...SCENE, "GET /scenes/{id}/posts"];
export const HISTORY = ["/posts/[id]/history", "GET /posts/{id}/revisions"];
export const CAMPAIGN_PAGE = ["/campaigns/[id]", "GET /campaigns/{id}"];
export const LEDGER_FILE = ["GET /campaigns/[id]/ledger.json", "GET /campaigns/{id}/ledger"];
export const LEDGER = [...SCENE, "/campaigns/[id]/ledger", ...LEDGER_FILE];
export const ROLL = [...LEDGER, "/rolls/[id]", "GET /rolls/{id}"];
export const CALL = [...SCENE, ...LEDGER_FILE, "GET /calls/{id}"];
