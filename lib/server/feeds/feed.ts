import { z } from "zod";
import { paths } from "@/lib/paths";
import { EVERYONE } from "@/lib/policy/audience";
import { GUEST_SEAT } from "@/lib/policy/seat";
import { seesCampaign } from "@/lib/policy/sight";
import { missing } from "@/lib/refusal";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { toldPosts } from "@/lib/server/book/open";
import { type Passage, passageOf } from "@/lib/server/book/passages";
import { openCampaign, type Table } from "@/lib/server/campaigns/table";
import { campaignView, type CampaignView } from "@/lib/server/campaigns/views";
import { db, type Post, type Prisma, type Scene } from "@/lib/server/db/client";
import { id } from "@/lib/server/input";
import { revisionsInSight } from "@/lib/server/posts/revisions-in-sight";
import { viewPosts } from "@/lib/server/posts/views";
import { openScene, scenesInSight } from "@/lib/server/scenes/open";
import { feedUrl } from "./addresses";
import { personOfFeedKey } from "./keys";

export const FEED_LENGTH = 50;

export const feedInput = z.object({
  key: id.optional().describe("The key of a personal address, in place of a token"),
});

export interface FeedEntry {
  passage: Passage;
  authorName: string;
  sceneTitle: string;
  /** A guest can read it, and so a feed reader can fetch its images. */
  open: boolean;
  published: Date;
  updated: Date;
}

export interface Feed {
  campaign: CampaignView;
  title: string;
  /** The page that it follows. */
  path: string;
  url: string;
  createdAt: Date;
  /** Newest first. */
  entries: FeedEntry[];
}

export async function getCampaignFeed(viewer: Viewer, campaignId: string, key?: string): Promise<Feed> {
  const table = await openCampaign(key ? await personOfFeedKey(key, campaignId) : viewer, campaignId);
  const scenes = await scenesInSight(table);
  return {
    campaign: campaignView(table),
    title: table.campaign.title,
    path: paths.campaign(campaignId),
    url: feedUrl(paths.campaign(campaignId, "feed.atom"), key),
    createdAt: table.campaign.createdAt,
    entries: await latestEntries(table, scenes, [{ createdAt: "desc" }, { seq: "desc" }]),
  };
}

export async function getSceneFeed(viewer: Viewer, sceneId: string, key?: string): Promise<Feed> {
  const { campaignId } = (await db().scene.findUnique({ where: { id: sceneId } })) ?? missing();
  const { scene, ...table } = await openScene(key ? await personOfFeedKey(key, campaignId) : viewer, sceneId);
  return {
    campaign: campaignView(table),
    title: `${scene.title} · ${table.campaign.title}`,
    path: paths.scene(sceneId),
    url: feedUrl(paths.scene(sceneId, "feed.atom"), key),
    createdAt: scene.createdAt,
    entries: await latestEntries(table, [scene], [{ seq: "desc" }]),
  };
}

async function latestEntries(
  table: Table,
  scenes: Scene[],
  orderBy: Prisma.PostOrderByWithRelationInput[],
): Promise<FeedEntry[]> {
  const posts = await db().post.findMany({
    where: { sceneId: { in: scenes.map(({ id }) => id) }, ...toldPosts(table.seat, true) },
    orderBy,
    take: FEED_LENGTH,
  });
  const edits = await lastEdits(table, posts);
  return (await viewPosts(table.seat, posts)).map((post) => {
    const scene = scenes.find(({ id }) => id === post.sceneId) ?? missing();
    return {
      passage: passageOf(post),
      authorName: post.authorName,
      sceneTitle: scene.title,
      open: seesCampaign(GUEST_SEAT, table.campaign) && scene.cast === EVERYONE && post.audience === EVERYONE,
      published: post.createdAt,
      updated: edits.get(post.id) ?? post.createdAt,
    };
  });
}

/** When each text last changed, as far as the seat may know: the first revision in its sight counts as the original. */
async function lastEdits({ seat }: Table, posts: Post[]): Promise<Map<string, Date | undefined>> {
  const revisions = await db().revision.findMany({
    where: { postId: { in: posts.filter(({ revision }) => revision > 1).map(({ id }) => id) } },
    omit: { text: true, notes: true },
    orderBy: { number: "asc" },
  });
  return new Map(
    posts.map((post) => {
      const [, ...edits] = revisionsInSight(
        seat,
        post,
        revisions.filter(({ postId }) => postId === post.id),
        [],
      );
      return [post.id, edits.at(-1)?.createdAt];
    }),
  );
}
