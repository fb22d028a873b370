import { thing } from "../support/things";
import { EVERYONE, GM, NOBODY, RECIPIENT_AND_GM } from "../viewers";
import { CALL, ROLL, type Secret } from "./secret";

/** An opposed call whose every answer comes to `total`, a number that its formula does not show. */
function contest(table, total: number) {
  return table.call(["recipient", "otherPlayer"], "Wrestle", { formula: `1d1+${total - 1}`, opposed: true });
}

export const callSecrets: Secret[] = [
  {
    name: "a private call",
    knownTo: RECIPIENT_AND_GM,
    words: { reason: [...CALL, ...ROLL] },
    numbers: { difficulty: [...CALL, ...ROLL] },
    async plant(table, { reason, difficulty }) {
      const call = await table.call(["recipient"], reason, { difficulty, private: true });
      return [thing("call", call, { owner: "recipient" }), thing("roll", await table.answer("recipient", call))];
    },
  },
  {
    name: "a call's secret difficulty",
    knownTo: GM,
    numbers: { difficulty: [...CALL, ...ROLL] },
    async stage(table, { difficulty }) {
      const call = await table.call(["recipient", "author"], "Notice", { difficulty, secretDifficulty: true });
      const roll = await table.answer("recipient", call);
      return [thing("call", call, { owner: "author" }), thing("roll", roll)];
    },
  },
  {
    name: "face-down dice",
    knownTo: NOBODY,
    numbers: { total: [] },
    async stage(table, { total }) {
      const call = await contest(table, total);
      const roll = await table.answer("recipient", call);
      return [thing("call", call, { owner: "otherPlayer" }), thing("roll", roll)];
    },
  },
  {
    // No secret: it shows that the total above would be found if it were sent.
    name: "dice turned face up",
    knownTo: EVERYONE,
    numbers: { total: [...CALL, "/campaigns/[id]/ledger"] },
    async stage(table, { total }) {
      const call = await contest(table, total);
      for (const name of ["recipient", "otherPlayer"]) await table.answer(name, call);
      return [thing("call", call, { owner: "otherPlayer" })];
    },
  },
];
