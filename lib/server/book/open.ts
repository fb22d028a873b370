import { z } from "zod";
import { GUEST_SEAT, type Seat } from "@/lib/policy/seat";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { type AudienceView, loadNames } from "@/lib/server/campaigns/names";
import { openCampaign, type Table } from "@/lib/server/campaigns/table";
import { db, type Prisma } from "@/lib/server/db/client";
import { visiblePosts, visibleScenes } from "@/lib/server/db/visible";

export const editionInput = z.object({
  notes: z.enum(["on", "off"]).optional().describe("With dice and game notes"),
  as: z.literal("reader").optional().describe("Only what every reader sees"),
});
export type Edition = z.output<typeof editionInput>;

export interface Chapter {
  /** Its scene's. */
  id: string;
  /** Counts only the chapters in sight. */
  number: number;
  title: string;
  cast: AudienceView;
}

/** A campaign's story, as one seat may read it. */
export interface Book extends Table {
  chapters: Chapter[];
  withNotes: boolean;
}

export async function openBook(viewer: Viewer, campaignId: string, edition: Edition = {}): Promise<Book> {
  const { campaign, seat: own } = await openCampaign(viewer, campaignId);
  const seat = edition.as ? GUEST_SEAT : own;
  const scenes = await db().scene.findMany({
    where: { campaignId, kind: "story", ...visibleScenes(seat), posts: { some: toldPosts(seat, false) } },
    orderBy: { position: "asc" },
  });
  const names = await loadNames([{ audiences: scenes.map(({ cast }) => cast) }]);
  const chapters = scenes.map(({ id, title, cast }, index) => ({
    id,
    number: index + 1,
    title,
    cast: names.audience(cast),
  }));
  return { campaign, seat, chapters, withNotes: edition.notes === "on" };
}

/** The posts that readers are given. A held one has no place yet, and one with only game notes tells no story. */
export function toldPosts(seat: Seat, withNotes: boolean): Prisma.PostWhereInput {
  return { AND: [visiblePosts(seat)], deleted: false, held: false, ...(!withNotes && { html: { not: "" } }) };
}

export function inChapters({ chapters }: Book): Prisma.PostWhereInput {
  return { sceneId: { in: chapters.map(({ id }) => id) } };
}
