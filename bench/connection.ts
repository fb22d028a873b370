// Node's own client copies and allocates for every chunk, and reaches under a third of what the baseline can serve.
// This one reads each answer into the same buffer, so that the server is what is measured.
import { connect, type Socket } from "node:net";

const LARGEST_ANSWER = 4 * 1024 * 1024;
const LEAST_ROOM = 64 * 1024;

export interface Answer {
  status: number;
  /** Good until the connection's next request. */
  body: Buffer;
}

/** One HTTP/1.1 connection, with one request at a time. */
export class Connection {
  private readonly received = Buffer.allocUnsafe(LARGEST_ANSWER + LEAST_ROOM);
  private length = 0;
  private waiting?: { resolve(answer: Answer): void; reject(error: Error): void };
  private readonly socket: Socket;

  constructor(private readonly origin: URL) {
    this.socket = connect({
      host: origin.hostname,
      port: Number(origin.port),
      noDelay: true,
      onread: { buffer: () => this.received.subarray(this.length), callback: (count) => this.take(count) },
    });
    this.socket.on("error", (error) => this.waiting?.reject(error));
    this.socket.on("close", () => this.waiting?.reject(new Error("The server closed a connection")));
  }

  get(path: string, headers: Record<string, string>): Promise<Answer> {
    const lines = Object.entries({ host: this.origin.host, ...headers }).map(
      ([name, value]) => `${name}: ${value}\r\n`,
    );
    return new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
      this.socket.write(`GET ${path} HTTP/1.1\r\n${lines.join("")}\r\n`);
    });
  }

  close(): void {
    this.socket.destroy();
  }

  private take(count: number): boolean {
    this.length += count;
    if (this.length > LARGEST_ANSWER) this.socket.destroy(new Error("An answer is too long"));
    const answer = readAnswer(this.received.subarray(0, this.length));
    if (answer) {
      this.length = 0;
      this.waiting?.resolve(answer);
    }
    return true;
  }
}

/** Null until it is whole. */
function readAnswer(received: Buffer): Answer | null {
  const headEnd = received.indexOf("\r\n\r\n");
  if (headEnd < 0) return null;
  const head = received.toString("latin1", 0, headEnd);
  const rest = received.subarray(headEnd + 4);
  const length = /^content-length: (\d+)/im.exec(head)?.[1];
  const body = length === undefined ? joinChunks(rest) : rest.length === Number(length) ? rest : null;
  return body && { status: Number(head.split(" ", 2)[1]), body };
}

function joinChunks(framed: Buffer): Buffer | null {
  const chunks: Buffer[] = [];
  for (let at = 0, lineEnd; (lineEnd = framed.indexOf("\r\n", at)) >= 0;) {
    const size = parseInt(framed.toString("latin1", at, lineEnd), 16);
    at = lineEnd + 2 + size + 2;
    if (size === 0) return at === framed.length ? Buffer.concat(chunks) : null;
    chunks.push(framed.subarray(lineEnd + 2, at - 2));
  }
  return null;
}
