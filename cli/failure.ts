import { Refusal } from "@/lib/refusal";
import { SetupError } from "@/lib/server/site/settings";

const NO_DRIVER =
  `The SQLite driver is not built for Node.js ${process.versions.node}. ` +
  "Run `npm rebuild better-sqlite3` in the folder where Bitácora was installed.";

/** One line for what the user can mend; anything else is a bug, and keeps its stack. */
export async function explainFailure(error: unknown): Promise<unknown> {
  if (error instanceof SetupError) return error.message;
  if (lacksDriver(error)) return NO_DRIVER;
  if (!(error instanceof Refusal)) return error;
  const [{ translatorFor }, { refusalMessage }] = await Promise.all([
    import("@/messages"),
    import("@/messages/translate"),
  ]);
  return refusalMessage(error, translatorFor("en"));
}

/** After an upgrade of Node.js, or an install that ran no scripts. */
function lacksDriver(error: unknown): boolean {
  return error instanceof Error && error.message.includes("better_sqlite3.node");
}
