import { WRITES } from "../rows/all";
import { describe, forEachViewer, type Matrix, mayUse, sees } from "../support/matrix";
import { IN_FULL, isCheap, sample, someOf } from "../support/sample";
import { SPARES } from "../support/spares";
import { storedRows } from "../support/stored";
import { EVERYONE, GM } from "../viewers";
import { comparedWithMissing } from "./missing-twin";

// Any other refusal, such as a stale revision, would mean that the request got past the question of who is asking.
const DENIALS = [
  "signInRequired",
  "missing",
  "gmOnly",
  "notAPlayer",
  "notYourPost",
  "notYourCharacter",
  "unknownCharacter",
  "siteNotEmpty",
  // Told only to a deleted post's author and the GMs.
  "postDeleted",
];

/** Sends every write that its viewer may not make. */
export async function writeUninvited(matrix: Matrix): Promise<string[]> {
  const faults = [];
  const likeMissing = comparedWithMissing(matrix);
  const { site, viewers, postOffice } = matrix.table;
  // Mail that is still on its way would change the tables.
  await forEachViewer((name) => postOffice.delivered(viewers[name]));
  let before = storedRows(site);
  for (const row of WRITES) {
    await forEachViewer(async (viewer) => {
      const forbidden = matrix.cells(row, viewer).filter((cell) => !mayUse(cell));
      for (const cell of sample(forbidden, isCheap)) {
        const answer = await matrix.ask(cell);
        if (![...DENIALS, ...(row.denials ?? [])].includes(answer.refusal))
          faults.push(`${describe(cell)} gets ${answer.refusal ?? "no refusal"}`);
        if (!sees(cell)) faults.push(...(await likeMissing(cell, answer)));
      }
    });
    const after = storedRows(site);
    for (const [name, rows] of after)
      if (rows !== before.get(name))
        faults.push(`${row.name} changed the table ${name} for someone who may not use it`);
    before = after;
  }
  return faults;
}

/** Makes every write as viewers who may. It searches the answers, and shows that the refused requests were sound. */
export async function writeAsAllowed(matrix: Matrix): Promise<string[]> {
  const faults = [];
  const { table } = matrix;
  const secret = await matrix.stage({ name: "a spare", knownTo: GM, words: { word: [] }, numbers: { number: [] } });
  for (const row of WRITES) {
    const makeSpare = typeof row.spare === "function" ? row.spare : SPARES[row.spare ?? row.aim?.[0]];
    const spare = async () => makeSpare && { ...(await makeSpare(table, secret)), seenBy: EVERYONE, label: "a spare" };
    const unused = [await spare()];
    const allowed = EVERYONE.filter((viewer) => mayUse({ row, viewer, thing: unused[0] }));
    for (const [index, viewer] of someOf(allowed, row).entries()) {
      const forms = Object.keys(row.forms);
      // Where many may, they take turns at the forms.
      for (const form of IN_FULL || allowed.length <= 2 ? forms : [forms[index % forms.length]]) {
        const thing = unused.pop() ?? (await spare());
        const cell = { row, form, viewer, thing };
        // An action's answer holds the page that it was sent from, drawn anew. That page may be one not found.
        const hostIds = {
          scenes: table.sceneId,
          campaigns: table.campaignId,
          ...(thing && { [`${thing.kind}s`]: thing.id }),
        };
        const { status, refusal } = await matrix.ask(cell, { hostIds });
        if (refusal || (status >= 400 && status !== 404)) faults.push(`${describe(cell)} gets ${refusal ?? status}`);
        if (row.signsOut && viewer !== "guest") await table.viewers[viewer].signIn();
      }
    }
  }
  return faults;
}
