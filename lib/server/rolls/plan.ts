import type { Formula } from "@/lib/dice/formula";
import { parseFormula } from "@/lib/dice/parse";
import type { Part, SecretValue } from "@/lib/ledger/format";
import { canHandle } from "@/lib/policy/acts";
import { EVERYONE, intersection, reaches, readAudience, storeAudience, union } from "@/lib/policy/audience";
import { isGm } from "@/lib/policy/seat";
import { besideField, forbidden, invalid } from "@/lib/refusal";
import { RuleRefusal } from "@/lib/rules/game/breach";
import { adaptFormula, cannotAct, pauseAfterRoll } from "@/lib/rules/game/checks";
import type { Modifier, Pause } from "@/lib/rules/game/result";
import type { Phrase } from "@/lib/rules/phrase";
import type { Person } from "@/lib/server/accounts/viewer";
import { seatOf } from "@/lib/server/campaigns/table";
import { checkedAudience } from "@/lib/server/characters/recipients";
import { checkedCharacter } from "@/lib/server/characters/speaker";
import { type Call, type Character, db } from "@/lib/server/db/client";
import { figureIn, loadWorld } from "@/lib/server/game/world";
import { saltedFrom } from "@/lib/server/ledger/append";
import type { SceneTable } from "@/lib/server/scenes/open";
import type { RollInput } from "./inputs";

/** Who a roll belongs to and who sees it. */
export interface Placing {
  character: Character | null;
  ownerId: string;
  audience: string;
  hidden: boolean;
  postId: string | null;
}

/** Everything about a typed or called roll that is fixed before a die is drawn. */
export interface RollPlan extends Placing {
  reason: string;
  typed: string;
  /** What was asked for, which the dice depend on. */
  asked: { formula: Formula; modifier: number };
  /** What is rolled, once the character's state has had its say. */
  actual: { formula: Formula; modifiers: Modifier[]; notes: Phrase[] };
  purpose?: string;
  pause: Pause | null;
  plainDice: boolean;
  difficulty: number | null;
  /** The ledger's secret part, when the difficulty is in it. */
  secret: Part<SecretValue | null> | null;
  selfNarrated: boolean;
  call: Call | null;
}

export async function checkedPlacing(
  table: SceneTable,
  roller: Person,
  input: Pick<RollInput, "characterId" | "audience" | "hidden" | "postId">,
): Promise<Placing> {
  const { scene, seat } = table;
  if (!isGm(seat) && (input.hidden || input.postId)) forbidden("gmOnly");
  const post = input.postId
    ? ((await db().post.findFirst({ where: { id: input.postId, sceneId: scene.id } })) ?? invalid("missing", "postId"))
    : null;
  const characterId = input.characterId === undefined ? post?.characterId : input.characterId;
  const character = characterId ? await checkedCharacter(table, characterId, canHandle) : null;
  const asked = readAudience(await checkedAudience(scene, input.audience));
  const playerId = post?.authorId ?? character?.ownerId ?? roller.id;
  const player = playerId === roller.id ? seat : await seatOf(db(), scene.campaignId, playerId);
  // A post's author reads it without being in its audience. Left out, a roll for them alone would pass for one that
  // waits on a held post.
  const readers = post && union(readAudience(post.audience), asked === EVERYONE ? [] : player.characterIds);
  const audience = readers ? intersection(asked, readers) : asked;
  // An owner always sees a roll, so a GM's roll becomes a player's only if it was meant for that player's eyes.
  const theirs = playerId === roller.id || (!input.hidden && reaches(asked, player));
  return {
    character,
    ownerId: theirs ? playerId : roller.id,
    // It would tell of a held post, so it waits for it: approving the post gives it the post's audience.
    audience: storeAudience(post?.held && asked === EVERYONE ? [] : audience),
    hidden: input.hidden,
    postId: post?.id ?? null,
  };
}

/** A roll whose numbers the roller chose. */
export async function planTypedRoll(
  table: SceneTable,
  roller: Person,
  input: RollInput,
  salt: string,
): Promise<RollPlan> {
  const gm = isGm(table.seat);
  if (!gm && input.secretDifficulty) forbidden("gmOnly");
  const placing = await checkedPlacing(table, roller, input);
  if (!input.reason) invalid("required", "reason");
  const difficulty = input.difficulty ?? null;
  if (input.secretDifficulty && difficulty === null) invalid("required", "difficulty");
  const formula = besideField("formula", () => parseFormula(input.formula));

  const world = placing.character && (await loadWorld(db(), table.campaign, table.scene.id));
  const figure = world && placing.character && figureIn(world, placing.character.id);
  const breach = world && figure && !gm && cannotAct(world, figure);
  if (breach) throw new RuleRefusal(world.rules.system, breach, false);
  return {
    ...placing,
    reason: input.reason,
    typed: input.formula,
    asked: { formula, modifier: 0 },
    actual: { modifiers: [], ...(world && figure ? adaptFormula(world, figure, formula) : { formula, notes: [] }) },
    pause: world && figure && !input.hidden ? pauseAfterRoll(world, figure, formula) : null,
    plainDice: input.plainDice,
    difficulty,
    secret: input.secretDifficulty && difficulty !== null ? saltedFrom(salt, "secret", { difficulty }) : null,
    selfNarrated: !gm,
    call: null,
  };
}
