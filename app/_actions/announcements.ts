import type { Visitor } from "@/app/_web/visitor";
import { rollInWords } from "@/components/book/roll-words";
import { getRoll } from "@/lib/server/rolls/queries";
import { say } from "@/messages/translate";

/** A roll's card as it now stands, with the question that it waits on, for a screen reader. */
export async function rollAloud({ viewer, t }: Visitor, id: string): Promise<string> {
  const { roll, campaign } = await getRoll(viewer, id);
  const prompt = roll.pause ? [say(roll.pause.prompt, t)] : [];
  return [...rollInWords(roll, "", { campaign, t }), ...prompt].join(". ");
}
