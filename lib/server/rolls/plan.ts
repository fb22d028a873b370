import type { Part, SecretValue } from "@/lib/ledger/format";
import { canHandle } from "@/lib/policy/acts";
import { storeAudience } from "@/lib/policy/audience";
import { isGm } from "@/lib/policy/seat";
import { forbidden, invalid } from "@/lib/refusal";
import type { Person } from "@/lib/server/accounts/viewer";
import { checkedAudience } from "@/lib/server/characters/recipients";
import { checkedCharacter } from "@/lib/server/characters/speaker";
import { type Call, type Character, db } from "@/lib/server/db/client";
import { saltedFrom } from "@/lib/server/ledger/append";
import type { SceneTable } from "@/lib/server/scenes/open";
import type { RollInput } from "./inputs";

/** Everything about a roll that is fixed before a die is drawn. */
export interface RollPlan {
  reason: string;
  formula: string;
  modifier: number;
  plainDice: boolean;
  difficulty: number | null;
  /** The ledger's secret part, when the difficulty is in it. */
  secret: Part<SecretValue | null> | null;
  character: Character | null;
  ownerId: string;
  audience: string;
  hidden: boolean;
  selfNarrated: boolean;
  postId: string | null;
  call: Call | null;
}

/** A roll whose numbers the roller chose. */
export async function planTypedRoll(
  table: SceneTable,
  roller: Person,
  input: RollInput,
  salt: string,
): Promise<RollPlan> {
  const { scene, seat } = table;
  if (!isGm(seat) && (input.hidden || input.secretDifficulty || input.postId)) forbidden("gmOnly");
  if (!input.reason) invalid("required", "reason");
  const difficulty = input.difficulty ?? null;
  if (input.secretDifficulty && difficulty === null) invalid("required", "difficulty");

  const post = input.postId
    ? ((await db().post.findFirst({ where: { id: input.postId, sceneId: scene.id } })) ?? invalid("missing", "postId"))
    : null;
  const characterId = input.characterId ?? post?.characterId;
  const character = characterId ? await checkedCharacter(table, characterId, canHandle) : null;
  return {
    reason: input.reason,
    formula: input.formula,
    modifier: 0,
    plainDice: input.plainDice,
    difficulty,
    secret: input.secretDifficulty && difficulty !== null ? saltedFrom(salt, "secret", { difficulty }) : null,
    character,
    // A hidden roll stays the GM's: joining a player's post is for rolls that the player can see.
    ownerId: post?.authorId ?? (input.hidden ? null : character?.ownerId) ?? roller.id,
    audience: post ? (post.held ? storeAudience([]) : post.audience) : await checkedAudience(scene, input.audience),
    hidden: input.hidden,
    selfNarrated: !isGm(seat),
    postId: post?.id ?? null,
    call: null,
  };
}
