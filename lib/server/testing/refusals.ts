import { Refusal } from "@/lib/refusal";

/** How the work was refused, as "kind code", or "accepted". Any other failure is a bug, and is thrown. */
export async function refusal(work: Promise<unknown>) {
  try {
    await work;
    return "accepted";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.kind === error.code ? error.code : `${error.kind} ${error.code}`;
  }
}
