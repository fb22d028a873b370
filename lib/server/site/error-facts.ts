// An error's message can quote a query's arguments, a form's input or an address, so none is ever logged.

export interface ErrorFacts {
  type: string;
  /** Of the error and of what caused it, outermost first, such as `P2010` and `SQLITE_FULL`. */
  codes: string[];
  stack: string[];
}

type Fields = Record<string, unknown>;

const CODE_FIELDS = ["code", "originalCode", "kind", "syscall", "responseCode"];
const CODE = /^\w{1,40}$/;
const FRAME = /^\s+at (.*:\d+:\d+\)?)$/;
const DEEPEST_CAUSE = 6;

export function factsOf(error: unknown): ErrorFacts {
  if (!(error instanceof Error)) return { type: typeof error, codes: codesOf(error), stack: [] };
  return { type: CODE.test(error.name) ? error.name : "Error", codes: codesOf(error), stack: framesOf(error) };
}

export function codesOf(error: unknown): string[] {
  const values = causesOf(error).flatMap((cause) => CODE_FIELDS.map((name) => cause[name] ?? ""));
  return [...new Set(values.map(String).filter((value) => CODE.test(value)))];
}

/** The error and those inside it, wherever Prisma, next-auth and Node keep them. */
export function causesOf(error: unknown, depth = 0): Fields[] {
  if (typeof error !== "object" || error === null || depth > DEEPEST_CAUSE) return [];
  const { cause, meta, driverAdapterError, err } = error as Fields;
  return [error as Fields, ...[cause, meta, driverAdapterError, err].flatMap((inner) => causesOf(inner, depth + 1))];
}

function framesOf({ stack = "", message }: Error): string[] {
  // A stack begins with the message, in which someone may have written lines that look like frames.
  const start = stack.indexOf(message);
  const lines = start < 0 ? [] : stack.slice(start + message.length).split("\n");
  return lines.flatMap((line) => FRAME.exec(line)?.[1] ?? []);
}
