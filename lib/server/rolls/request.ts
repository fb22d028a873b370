import type { Supplied } from "@/lib/ledger/records";
import { conflict } from "@/lib/refusal";
import type { Reader, Transaction } from "@/lib/server/db/client";
import { newSalt } from "@/lib/server/ledger/append";
import { type SceneTable, takePlace } from "@/lib/server/scenes/open";
import { digest } from "@/lib/server/site/random";

export type NonceSource = "roller" | "server";

/** One request for dice, whatever it asks for. Its nonce makes it happen once. */
export class DiceRequest {
  readonly nonce: string;
  readonly salt: string;
  readonly supplied: Supplied[];
  private readonly fingerprint: string;

  constructor(
    private readonly table: SceneTable,
    private readonly rollerId: string,
    input: { nonce: string; salt?: string | undefined },
    nonceFrom: NonceSource,
  ) {
    this.nonce = input.nonce;
    this.salt = input.salt ?? newSalt();
    this.supplied = [...(nonceFrom === "server" ? ["nonce" as const] : []), ...(input.salt ? [] : ["salt" as const])];
    this.fingerprint = digest([rollerId, table.scene.id, { ...input, salt: null }]);
  }

  /** The roll that this same request already made. Another request with its nonce is refused. */
  async earlierRoll(reader: Reader): Promise<string | undefined> {
    const where = { campaignId_nonce: { campaignId: this.table.campaign.id, nonce: this.nonce } };
    const earlier = await reader.roll.findUnique({ where, select: { id: true, fingerprint: true } });
    return earlier && earlier.fingerprint !== this.fingerprint ? conflict("nonceReused") : earlier?.id;
  }

  /** The columns that every new roll has. Must run under the campaign's lock. */
  async columns(tx: Transaction): Promise<RequestColumns> {
    const { campaign, scene } = this.table;
    return {
      campaignId: campaign.id,
      sceneId: scene.id,
      seq: await takePlace(tx, scene.id),
      order: await nextOrder(tx, campaign.id),
      nonce: this.nonce,
      fingerprint: this.fingerprint,
      rollerId: this.rollerId,
      amendments: "[]",
      createdAt: new Date(),
    };
  }
}

/** A new roll's place among its campaign's: the version that this write has raised it to. */
export async function nextOrder(tx: Transaction, campaignId: string): Promise<number> {
  return (await tx.campaign.findUniqueOrThrow({ where: { id: campaignId }, select: { version: true } })).version;
}

type RequestColumns = Record<"campaignId" | "sceneId" | "nonce" | "fingerprint" | "rollerId" | "amendments", string> &
  Record<"seq" | "order", number> & { createdAt: Date };
