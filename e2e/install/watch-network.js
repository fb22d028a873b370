// Loaded into a process under test. Notes every address that it connects to, and refuses all but loopback.
import { appendFileSync } from "node:fs";
import { Socket } from "node:net";

const { connect } = Socket.prototype;

Socket.prototype.connect = function (...args) {
  const { host = "localhost", port } = args.flat()[0];
  appendFileSync(process.env.CONNECTIONS_FILE, `${host}:${port}\n`);
  if (host !== "127.0.0.1") throw new Error(`A connection to ${host} was attempted`);
  return connect.apply(this, args);
};
