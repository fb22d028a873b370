import { Refusal } from "@/lib/refusal";
import { SetupError } from "@/lib/server/site/settings";

/** One line for what the user can mend; anything else is a bug, and keeps its stack. */
export async function explainFailure(error: unknown): Promise<unknown> {
  if (error instanceof SetupError) return error.message;
  if (!(error instanceof Refusal)) return error;
  const { refusalMessage, translatorFor } = await import("@/messages");
  return refusalMessage(error, translatorFor("en"));
}
