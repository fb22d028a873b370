import { once } from "node:events";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

/** A real mail server on this machine, which asks for a password and keeps what it is sent. */
export class MailServer {
  received = [];
  /** The code with which it turns each of these addresses away. */
  refusals = new Map<string, number>();
  /** It answers a mail that it has received only once this is settled. */
  accepting = Promise.resolve();
  private port = 0;
  private server;

  get url() {
    return `smtp://postbox:p%40ss@127.0.0.1:${this.port}`;
  }

  /** Started again, it takes the port that it had. */
  async start() {
    this.server = new SMTPServer({
      disabledCommands: ["STARTTLS"],
      disableReverseLookup: true,
      closeTimeout: 100,
      onAuth: ({ username, password }, _, done) =>
        password === "p@ss" ? done(null, { user: username }) : done(new Error("Wrong password")),
      onRcptTo: ({ address }, _, done) => {
        const responseCode = this.refusals.get(address);
        done(responseCode && Object.assign(new Error(`${address} is not here`), { responseCode }));
      },
      onData: async (stream, { envelope }, done) => {
        this.received.push({ ...(await simpleParser(stream)), recipients: envelope.rcptTo.map((to) => to.address) });
        await this.accepting;
        done();
      },
    });
    const listener = this.server.listen(this.port, "127.0.0.1");
    await once(listener, "listening");
    this.port = listener.address().port;
    return this;
  }

  stop() {
    return new Promise((resolve) => this.server.close(resolve));
  }

  /** What has come since this was last asked. */
  take() {
    return this.received.splice(0);
  }
}

export function linksIn(mail): string[] {
  return mail.text.match(/^https?:\S+$/gm);
}

export function headerOf(mail, name: string) {
  return mail.headerLines
    .find(({ key }) => key === name)
    ?.line.slice(name.length + 1)
    .trim();
}
