import type { Visitor } from "@/app/_web/visitor";
import { rollInWords } from "@/components/book/roll-words";
import { getJustDone } from "@/lib/server/game/just-done";
import { refusalFor } from "@/lib/server/site/log";
import { say } from "@/messages/translate";

/**
 * A roll's card as it now stands, with the question that it waits on, for a screen reader. It never fails: the roll is
 * stored by now, and an error would have its roller try again.
 */
export async function rollAloud({ viewer, t }: Visitor, id: string): Promise<string> {
  try {
    const { roll, campaign } = await getJustDone(viewer, id);
    const prompt = roll.pause ? [say(roll.pause.prompt, t)] : [];
    return [...rollInWords(roll, "", { campaign, t }), ...prompt].join(". ");
  } catch (error) {
    // This logs whatever is not a refusal.
    refusalFor(error);
    return "";
  }
}
