import type { Prisma } from "@/lib/server/db/client";
import type { RollRecord } from "../format/dice";
import { flaw } from "../read/flaws";
import type { Rows } from "../rows";
import { IMPORTED, type Work } from "../work";
import { actionColumns } from "./action";
import { formulaColumns } from "./formula";

type Row = Prisma.RollCreateManyInput;

export type Placed = Pick<Row, "id" | "sceneId" | "rollerId"> & { characterId: string | null };

/** The columns that say what was rolled. */
export type DiceColumns = Partial<Row> & Pick<Row, "nonce" | "reason" | "draw" | "amendments" | "createdAt">;

export function rollRows(work: Work, record: RollRecord, order: number): Rows {
  const { ids, campaign } = work;
  const { hidden, secretDifficulty, selfNarrated, pending } = record;
  const placed = {
    id: ids.of("rolls", record.id),
    sceneId: ids.of("scenes", record.scene),
    rollerId: ids.of("people", record.roller),
    characterId: ids.of("characters", record.character),
  };
  const postId = ids.of("posts", record.post);
  if (postId && work.sceneOfPost.get(postId) !== placed.sceneId) flaw("archiveBadRecord", "post");

  const { replay, ...dice } =
    record.dice.kind === "action"
      ? actionColumns(work, placed, record.dice)
      : { ...formulaColumns(work, placed, record.dice), replay: null };
  work.once("nonce", dice.nonce);
  if (dice.callId) work.once("answer", dice.callId, placed.characterId);
  return {
    roll: [
      {
        ...placed,
        ...dice,
        ...{ hidden, secretDifficulty, selfNarrated, pending, postId, order },
        campaignId: campaign.id,
        seq: work.place(placed.sceneId, record.place),
        fingerprint: IMPORTED,
        ownerId: ids.of("people", record.owner),
        deciderId: ids.of("people", record.decider),
        audience: ids.audience(record.audience),
        faceDown: false,
      },
    ],
    replay: replay ? [{ rollId: placed.id, state: JSON.stringify(replay) }] : [],
  };
}
