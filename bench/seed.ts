import { EVERYONE, storeAudience } from "@/lib/policy/audience";
import { createCampaign } from "@/lib/server/campaigns/commands";
import { campaignInput } from "@/lib/server/campaigns/inputs";
import { characterInput, createCharacter } from "@/lib/server/characters/commands";
import { type Prisma, writeCampaign } from "@/lib/server/db/client";
import { acceptInvite, createInvite } from "@/lib/server/invites/invites";
import { appendEntry } from "@/lib/server/ledger/append";
import { createPost } from "@/lib/server/posts/create";
import { renderContent } from "@/lib/server/posts/content";
import { postInput } from "@/lib/server/posts/inputs";
import { drawPlanned } from "@/lib/server/rolls/draw";
import { rollInput } from "@/lib/server/rolls/inputs";
import { planTypedRoll } from "@/lib/server/rolls/plan";
import { DiceRequest } from "@/lib/server/rolls/request";
import { createScene, sceneInput } from "@/lib/server/scenes/commands";
import { openScene } from "@/lib/server/scenes/open";
import { catchUp } from "@/lib/server/search/index-texts";
import { newId } from "@/lib/server/site/random";
import { type Author, newAuthor } from "./author";
import { postText } from "./prose";
import { openFilledSite } from "./site";

export const POSTS_A_SCENE = 500;
const MINUTES_BETWEEN_POSTS = 10;

export interface Seeded {
  campaignId: string;
  sceneIds: string[];
  gm: Author;
  /** The GM and four players. */
  authors: Author[];
}

/** A public campaign with five authors: posts of 150 words, a real roll on every third, and every twentieth private. */
export function seedCampaign(posts: number, postsAScene = POSTS_A_SCENE): Promise<Seeded> {
  return openFilledSite(`${posts}-posts-${postsAScene}`, () => playCampaign(posts, postsAScene));
}

async function playCampaign(posts: number, postsAScene: number): Promise<Seeded> {
  const gm = await newAuthor();
  const campaign = campaignInput.parse({ title: "La ruta de la sal", system: "ryf", visibility: "public" });
  const campaignId = await createCampaign(gm.person, campaign, "es");
  const { code } = await createInvite(gm.person, campaignId, { role: "player", days: 1 });
  const seeded: Seeded = { campaignId, sceneIds: [], gm, authors: [gm] };
  for (const name of ["Irene", "Tomás", "Olalla", "Yago"]) {
    const player = await newAuthor();
    await acceptInvite(player.person, code);
    const characterId = await createCharacter(player.person, campaignId, characterInput.parse({ name }));
    seeded.authors.push({ ...player, characterId });
  }

  const start = Date.now() - posts * MINUTES_BETWEEN_POSTS * 60_000;
  for (let done = 0; done < posts; done += POSTS_A_SCENE) {
    if (done % postsAScene === 0) {
      const title = `Escena ${seeded.sceneIds.length + 1}`;
      seeded.sceneIds.push(await createScene(gm.person, campaignId, sceneInput.parse({ title })));
    }
    const numbers = Array.from({ length: Math.min(POSTS_A_SCENE, posts - done) }, (_, index) => done + index);
    await fillScene(seeded, seeded.sceneIds.at(-1) ?? "", numbers, start);
  }
  // Or the server would be measured while it indexes all of this.
  await catchUp(campaignId);
  return seeded;
}

/** By the GM, in the last scene. */
export async function writePost({ gm, sceneIds }: Seeded, text: string): Promise<void> {
  await createPost(gm.person, sceneIds.at(-1) ?? "", postInput.parse({ key: newId(), text, audience: "everyone" }));
}

/** Renders and draws as the commands do, but stores many posts in one write, where they would take one for each post. */
async function fillScene(
  { campaignId, gm, authors }: Seeded,
  sceneId: string,
  numbers: number[],
  start: number,
): Promise<void> {
  const table = await openScene(gm.person, sceneId);
  const asked = rollInput.parse({ nonce: newId(), reason: "Trepar", formula: "1o3d10+9", difficulty: 15 });
  const plans = await Promise.all(
    authors.map(({ person, characterId }) => planTypedRoll(table, person, { ...asked, characterId }, "")),
  );

  await writeCampaign(campaignId, async (tx) => {
    const posts: Prisma.PostCreateManyInput[] = [];
    const revisions: Prisma.RevisionCreateManyInput[] = [];
    const rolls: Prisma.RollCreateManyInput[] = [];
    let seq = table.scene.lastSeq;
    for (const number of numbers) {
      const { person, characterId } = authors[number % authors.length] ?? gm;
      const plan = plans[number % authors.length];
      const postId = newId();
      const createdAt = new Date(start + number * MINUTES_BETWEEN_POSTS * 60_000);
      const audience = number % 20 === 7 && characterId ? storeAudience([characterId]) : EVERYONE;
      const shared = { sceneId, characterId, audience, createdAt, fingerprint: "" };
      if (plan && number % 3 === 0) {
        const [id, nonce] = [newId(), newId()];
        const request = new DiceRequest(table, person.id, { nonce, salt: newId() }, "roller");
        const { record, parts, draw } = await drawPlanned(table, person, plan, request);
        rolls.push({
          ...{ ...shared, id, nonce, campaignId, postId, seq: ++seq, order: number },
          ...{ rollerId: person.id, ownerId: person.id, reason: plan.reason, difficulty: plan.difficulty },
          ...{ hidden: false, faceDown: false, selfNarrated: characterId !== null, pending: false },
          entrySeq: await appendEntry(tx, table.campaign, { rollId: id }, record, parts),
          draw: JSON.stringify(draw),
          secretDifficulty: false,
          amendments: "[]",
        });
      }
      const { text, notes, stored } = renderContent(table, { text: postText(), notes: "" });
      const post = { id: postId, key: postId, seq: ++seq, authorId: person.id, narrator: characterId === null };
      posts.push({ ...shared, ...stored, ...post, held: false, revision: 1 });
      revisions.push({ postId, number: 1, kind: "written", editorId: person.id, text, notes, createdAt });
    }
    await tx.post.createMany({ data: posts });
    await tx.revision.createMany({ data: revisions });
    await tx.roll.createMany({ data: rolls });
    await tx.scene.update({ where: { id: sceneId }, data: { lastSeq: seq } });
    await tx.campaign.update({ where: { id: campaignId }, data: { version: { increment: numbers.length } } });
  });
}
