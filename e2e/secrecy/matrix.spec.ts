import { expect, test } from "../support/fixtures";
import { readMail } from "./checks/mail";
import { printedSecrets } from "./checks/output";
import { plantUnnoticed } from "./checks/planting";
import { notShown, readEverything } from "./checks/reading";
import { viewAsOthers } from "./checks/view-as";
import { writeAsAllowed, writeUninvited } from "./checks/writing";
import { CHOSEN } from "./rows/all";
import { SECRETS } from "./secrets/all";
import { Matrix } from "./support/matrix";
import { PostOffice } from "./support/post-office";
import { Table } from "./support/table";

const MOST_FAULTS_SHOWN = 40;

const postOffice = new PostOffice();
test.beforeAll(() => postOffice.start());
test.afterAll(() => postOffice.stop());

// One test, since each step builds on the last. Every step runs, whatever the earlier ones found.
test("every secret reaches those it is for, and nobody else", async ({ newSite }) => {
  test.setTimeout(1_800_000);
  const site = await newSite({ BITACORA_RATE_LIMITS: "off", SMTP_URL: postOffice.url });
  const table = await new Table(site, postOffice).seat();
  const matrix = new Matrix(table);
  for (const secret of SECRETS) await matrix.stage(secret);
  await table.removePlayer();
  // Only now, so that the mail tells of staged things that some of its readers have since lost sight of.
  await table.setMailMode("instant");

  const check = (claim: string, findFaults: () => string[] | Promise<string[]>) =>
    test.step(claim, async () => {
      const faults = [...new Set(await findFaults())];
      expect.soft(faults.slice(0, MOST_FAULTS_SHOWN), `${claim} (${faults.length} faults)`).toEqual([]);
    });

  await check("adding a secret changes nothing for those it is kept from", () => plantUnnoticed(matrix, SECRETS));
  await check("what is hidden reads like what is missing", () => readEverything(matrix));
  await check("each secret is found where it belongs", () => notShown(matrix));
  await check("the GM's view as someone matches that person's", () => viewAsOthers(matrix));
  await check("a write that is not allowed is refused, and changes nothing", () => writeUninvited(matrix));
  await check("a write that is allowed succeeds", () => writeAsAllowed(matrix));
  await check("no answer holds a secret that its viewer may not know", () => matrix.leaks);
  await check("each mail holds what it should, and no other secret", () => readMail(matrix));
  await check("the server prints no secret", () => printedSecrets(matrix));
  if (CHOSEN.test("/scenes/[id]")) expect(site.output, "some answers were kept ones").toContain('"kept":true');
});
