import type { LedgerFile } from "../format";
import { LedgerBuilder } from "./builder";

/** A short export with every kind of entry, and with parts open, closed and sealed. */
export function sampleLedger(): LedgerFile {
  const log = new LedgerBuilder();
  const climb = log.roll("1o3d10+8 [Trepar]", { difficulty: 15, modifier: 1, supplied: ["nonce", "salt"] });
  log.amend(climb, { difficulty: 10, secret: true, adjustment: -2 });
  const hidden = log.roll("2d6");
  const call = log.call({ mara: "d20+2" }, { difficulty: 12, secret: true });
  const answer = log.answer(call, "mara");
  log.changeKeys();
  const duel = log.call({ mara: "d8", tomas: "d12" }, { opposed: true });
  log.answer(duel, "mara");
  log.answer(duel, "tomas");
  log.contest(duel);
  log.reveal(climb, "difficulty");
  return log.file({ [hidden]: [], [call]: ["record", "text"], [answer]: ["record"] });
}
