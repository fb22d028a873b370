import type { z } from "zod";
import type { Person } from "@/lib/server/accounts/viewer";
import { createCall } from "@/lib/server/calls/commands";
import { callInput } from "@/lib/server/calls/inputs";
import { createCampaign } from "@/lib/server/campaigns/commands";
import { campaignInput } from "@/lib/server/campaigns/inputs";
import { characterInput, createCharacter } from "@/lib/server/characters/commands";
import { act } from "@/lib/server/game/act";
import { decideRoll } from "@/lib/server/game/decide";
import { actionInput } from "@/lib/server/game/inputs";
import { acceptInvite, createInvite, revokeInvite } from "@/lib/server/invites/invites";
import { createPost } from "@/lib/server/posts/create";
import { postInput, postReviewInput } from "@/lib/server/posts/inputs";
import { getPost } from "@/lib/server/posts/queries";
import { reviewPost } from "@/lib/server/review/review-post";
import { rollInput } from "@/lib/server/rolls/inputs";
import { getRoll } from "@/lib/server/rolls/queries";
import { rollDice } from "@/lib/server/rolls/roll";
import type { RollView } from "@/lib/server/rolls/views";
import { createScene, sceneInput } from "@/lib/server/scenes/commands";
import { newId } from "@/lib/server/site/random";

export interface SampleCast {
  gm: Person;
  players: [Person, Person];
}

/** Someone who posts and rolls: the narrator has no character. */
export interface Voice {
  person: Person;
  characterId: string | null;
}

export type Player = Voice & { characterId: string };

type Extra<Schema extends z.ZodType> = Partial<z.input<Schema>>;

/** Plays a sample through the same commands as anyone else. Its dice are real, so its story follows them. */
export class SampleTable {
  readonly narrator: Voice;
  private sceneId = "";

  private constructor(
    readonly campaignId: string,
    private readonly gm: Person,
  ) {
    this.narrator = { person: gm, characterId: null };
  }

  static async open(
    { gm, players }: SampleCast,
    campaign: Omit<z.input<typeof campaignInput>, "visibility">,
  ): Promise<SampleTable> {
    const campaignId = await createCampaign(gm, campaignInput.parse({ ...campaign, visibility: "public" }), "en");
    const invite = await createInvite(gm, campaignId, { role: "player", days: 1 });
    for (const player of players) await acceptInvite(player, invite.code);
    await revokeInvite(gm, campaignId, invite.id);
    return new SampleTable(campaignId, gm);
  }

  async character(person: Person, input: z.input<typeof characterInput>): Promise<Player> {
    const fields = characterInput.parse({ ...input, npc: person === this.gm });
    return { person, characterId: await createCharacter(person, this.campaignId, fields) };
  }

  /** All that follows happens in it. */
  async scene(title: string, extra: Extra<typeof sceneInput> = {}): Promise<void> {
    this.sceneId = await createScene(this.gm, this.campaignId, sceneInput.parse({ title, ...extra }));
  }

  post({ person, characterId }: Voice, text: string, extra: Extra<typeof postInput> = {}): Promise<string> {
    return createPost(
      person,
      this.sceneId,
      postInput.parse({ key: newId(), audience: "everyone", characterId, text, ...extra }),
    );
  }

  async roll({ person, characterId }: Voice, extra: Extra<typeof rollInput>): Promise<RollView> {
    return this.view(
      await rollDice(person, this.sceneId, rollInput.parse({ nonce: newId(), characterId, ...extra }), "server"),
    );
  }

  async act(
    { person, characterId }: Voice,
    action: string,
    values: Record<string, unknown> = {},
    extra: Extra<typeof actionInput> = {},
  ): Promise<RollView> {
    const input = actionInput.parse({ nonce: newId(), characterId, action, values, ...extra });
    return this.view(await act(person, this.sceneId, input, "server"));
  }

  /** Takes this option at the roll's pause, and the default at any that follow. */
  async settle(voice: Voice, roll: RollView, option = roll.pause?.default): Promise<RollView> {
    if (!roll.pause || !option) return roll;
    await decideRoll(voice.person, roll.id, { step: roll.pause.step, option });
    return this.settle(voice, await this.view(roll.id));
  }

  call(input: Omit<z.input<typeof callInput>, "key">): Promise<string> {
    return createCall(this.gm, this.sceneId, callInput.parse({ key: newId(), ...input }));
  }

  async review(postId: string, verdict: Omit<z.input<typeof postReviewInput>, "revision">): Promise<void> {
    const { revision } = (await getPost(this.gm, postId)).post;
    await reviewPost(this.gm, postId, postReviewInput.parse({ revision, ...verdict }));
  }

  private async view(rollId: string): Promise<RollView> {
    return (await getRoll(this.gm, rollId)).roll;
  }
}

/** Whether it succeeded or, given a harder difficulty, would have. */
export function succeeds({ results: [result] }: RollView, difficulty = -Infinity): boolean {
  return (result?.outcome === "success" || result?.outcome === "critical") && result.total >= difficulty;
}
