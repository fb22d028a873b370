import type { Formula } from "@/lib/dice/formula";
import { drawStep } from "@/lib/ledger/draw";
import type { RollRequest } from "@/lib/ledger/records";
import type { Campaign, Reader } from "@/lib/server/db/client";

export type Dice = (step: string, formula: Formula) => ReturnType<typeof drawStep>;

/** The only source of dice. A step's dice follow from its request, so asking again costs nothing and changes nothing. */
export async function diceOf(reader: Reader, campaign: Campaign, request: RollRequest): Promise<Dice> {
  const { vrfSecret } = await reader.ledgerKeys.findUniqueOrThrow({ where: { campaignId: campaign.id } });
  const drawn = new Map<string, ReturnType<Dice>>();
  return (step, formula) => {
    const key = JSON.stringify([step, formula]);
    const result = drawn.get(key) ?? drawStep({ vrfSecret, ledger: campaign.ledgerId, step, request, formula });
    drawn.set(key, result);
    return result;
  };
}
