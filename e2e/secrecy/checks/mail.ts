import { forEachViewer, type Matrix } from "../support/matrix";
import { ACCOUNTS } from "../viewers";

/** Searches each viewer's mail, decoded, with its headers and both its parts. */
export async function readMail(matrix: Matrix): Promise<string[]> {
  const faults = [];
  const { viewers, postOffice } = matrix.table;
  await forEachViewer(async (name) => {
    await postOffice.delivered(viewers[name]);
    const parts = postOffice
      .mailOf(viewers[name])
      .flatMap(({ headerLines, subject, text, html }) => [...headerLines.map(({ line }) => line), subject, text, html]);
    const found = matrix.marksIn(parts.join("\n"));
    for (const [text, { label, knownTo, mailedTo }] of matrix.marks) {
      if (found.has(text) && !knownTo.includes(name)) faults.push(`${label} is mailed to ${name}`);
      if (!found.has(text) && mailedTo?.includes(name)) faults.push(`${label} is not mailed to ${name}`);
    }
  }, ACCOUNTS);
  return faults;
}
