import type { Table } from "@/lib/server/campaigns/table";
import { db, type PrivateNote, type ReplacedNote, type Revision } from "@/lib/server/db/client";
import { BATCH, inBatches } from "@/lib/server/downloads/batches";
import type { T } from "@/messages/translate";

/** Someone's standing in a campaign that they have left something in. */
export interface OwnPlace extends Table {
  accountId: string;
  /** Whether they can still see the campaign. */
  visible: boolean;
  /** Of the scenes that they can still see. */
  sceneTitles: Map<string, string>;
}

interface Writing {
  id: string;
  seq: number;
  revisions: Revision[];
  privateNotes: (PrivateNote & { replaced: ReplacedNote[] })[];
}

/** Their revisions and their notes, on anyone's post, scene by scene. */
export async function* postsText(place: OwnPlace, t: T, advance: (units: number) => void): AsyncGenerator<string> {
  const { campaign, accountId, sceneTitles } = place;
  const revisions = { editorId: accountId };
  const notes = { authorId: accountId };
  yield `# ${place.visible ? campaign.title : campaign.id}\n`;
  const scenes = await db().scene.findMany({ where: { campaignId: campaign.id }, orderBy: { createdAt: "asc" } });
  for (const { id: sceneId } of scenes) {
    let heading = `\n## ${sceneTitles.get(sceneId) ?? sceneId}\n`;
    const batches = inBatches<Writing>((last) =>
      db().post.findMany({
        where: {
          sceneId,
          seq: { gt: last?.seq ?? -1 },
          OR: [{ revisions: { some: revisions } }, { privateNotes: { some: notes } }],
        },
        select: {
          id: true,
          seq: true,
          revisions: { where: revisions, orderBy: { number: "asc" } },
          privateNotes: {
            where: notes,
            orderBy: { position: "asc" },
            include: { replaced: { orderBy: { revision: "asc" } } },
          },
        },
        orderBy: { seq: "asc" },
        take: BATCH,
      }),
    );
    for await (const posts of batches) {
      yield heading + posts.map((post) => writingText(post, t)).join("");
      heading = "";
      advance(posts.flatMap((post) => post.revisions).length);
    }
  }
}

// Revisions are numbered among their own, since a gap would tell of a secret one.
function writingText({ id, revisions, privateNotes }: Writing, t: T): string {
  const section = (title: string, at: Date, ...texts: (string | null)[]): string =>
    [`\n### ${title} · ${at.toISOString()} · ${id}`, ...texts.filter(Boolean)].join("\n\n") + "\n";
  return [
    ...revisions.map(({ text, notes, reason, createdAt }, index) =>
      section(
        t("ownData.file.revision", { number: index + 1 }),
        createdAt,
        text,
        notes && `#### ${t("common.gameNotes")}\n\n${notes}`,
        reason && `#### ${t("review.reason")}\n\n${reason}`,
      ),
    ),
    ...privateNotes.flatMap((note) =>
      [...note.replaced, note].map(({ text }, index) =>
        section(t("ownData.file.note"), note.replaced[index - 1]?.replacedAt ?? note.createdAt, text),
      ),
    ),
  ].join("");
}
