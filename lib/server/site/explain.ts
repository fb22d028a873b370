import { SetupError } from "./settings";

/** Puts a failure of the disk or the database, which the operator can mend, in one line. */
export function explain(attempt: string): (error: unknown) => never {
  return (error) => {
    const { syscall, severity, code, message } = error as NodeJS.ErrnoException & { severity?: string };
    throw syscall || severity || code?.startsWith("SQLITE_") ? new SetupError(`Cannot ${attempt}: ${message}`) : error;
  };
}
