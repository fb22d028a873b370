import { expect } from "@playwright/test";
import { linksIn, MailServer } from "../../../lib/server/testing/smtp";
import { query } from "./stored";
import type { Viewer } from "./viewer";

const PATIENCE = { timeout: 120_000, intervals: [100] };

/** The site's mail server, which keeps all that each viewer is sent. */
export class PostOffice extends MailServer {
  mailOf({ email }: Viewer) {
    return this.received.filter(({ recipients }) => recipients.includes(email));
  }

  /** Waits for a mail to the viewer with a link into this folder, and returns the link's code. */
  async codeFor(viewer: Viewer, folder: string) {
    const link = () =>
      this.mailOf(viewer)
        .flatMap(linksIn)
        .find((url) => url.includes(`/${folder}/`));
    await expect.poll(link, PATIENCE).toBeDefined();
    return link().split("/").at(-1);
  }

  /** Waits until the site has sent all that it has for the viewer. */
  async delivered({ site, name }: Viewer) {
    const theirs = `accountId = (SELECT id FROM Account WHERE name = '${name}')`;
    const waiting = `SELECT id FROM Notification WHERE NOT mailed AND ${theirs} UNION SELECT id FROM Mail WHERE ${theirs}`;
    await expect.poll(() => query(site, waiting), PATIENCE).toEqual([]);
  }
}
