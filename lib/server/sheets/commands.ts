import { z } from "zod";
import { canEditSheet, canHandle } from "@/lib/policy/acts";
import { isGm } from "@/lib/policy/seat";
import { conflict, forbidden } from "@/lib/refusal";
import type { Values } from "@/lib/rules/fields/field";
import { keepPictures, picturesOf } from "@/lib/rules/fields/pictures";
import { readSheet, sheetFields } from "@/lib/rules/sheets/sheet";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { rulesOf } from "@/lib/server/campaigns/conventions";
import { asGm, openCampaign, type Table } from "@/lib/server/campaigns/table";
import { openCharacter } from "@/lib/server/characters/queries";
import { db, writeCampaign } from "@/lib/server/db/client";

export const sheetValues = z.record(z.string(), z.unknown()).describe("Values for the fields of the campaign's sheet");

export const sheetInput = z.object({
  revision: z.int().min(1).describe("The revision that was read; refused if the sheet has changed since"),
  sheet: sheetValues,
});

/** Fields that are left out keep their values. */
export async function updateSheet(
  viewer: Viewer,
  characterId: string,
  input: z.output<typeof sheetInput>,
): Promise<void> {
  const editorId = signedIn(viewer).id;
  const { character, ...table } = await openCharacter(viewer, characterId);
  const { campaign, seat } = table;
  if (!canHandle(seat, character)) forbidden("notYourCharacter");
  const previous = JSON.parse(character.sheet) as Values;
  const sheet = JSON.stringify(await checkedSheet(table, { ...previous, ...input.sheet }, previous));

  await writeCampaign(campaign.id, async (tx) => {
    // Read again, so that a sheet cannot change between a GM's reading it and accepting it.
    const current = await tx.character.findUniqueOrThrow({ where: { id: characterId }, include: { campaign: true } });
    if (!canEditSheet(seat, current, current.campaign)) forbidden("sheetLocked");
    if (current.sheet === sheet) return;
    if (current.sheetRevision !== input.revision) conflict("staleSheet");
    const number = current.sheetRevision + 1;
    await tx.character.update({ where: { id: characterId }, data: { sheet, sheetRevision: number } });
    await tx.sheetRevision.create({ data: { characterId, number, editorId, sheet, createdAt: new Date() } });
  });
}

/** From then on the character's own numbers need no approval. */
export async function acceptSheet(viewer: Viewer, characterId: string, revision: number): Promise<void> {
  const { campaign } = await asGm(viewer, openCharacter, characterId);
  await writeCampaign(campaign.id, async (tx) => {
    const { count } = await tx.character.updateMany({
      where: { id: characterId, sheetRevision: revision },
      data: { accepted: true },
    });
    if (count === 0) conflict("staleSheet");
  });
}

export async function lockSheets(viewer: Viewer, campaignId: string, sheetsLocked: boolean): Promise<void> {
  await asGm(viewer, openCampaign, campaignId);
  await writeCampaign(campaignId, (tx) => tx.campaign.update({ where: { id: campaignId }, data: { sheetsLocked } }));
}

export function startsAccepted({ campaign, seat }: Table): boolean {
  return isGm(seat) || !campaign.sheetsLocked;
}

/** A sheet may show the pictures that its editor uploaded and those that it had. Naming any other gives no sight of it. */
export async function checkedSheet({ campaign, seat }: Table, raw: unknown, previous: Values = {}): Promise<Values> {
  const rules = rulesOf(campaign);
  const fields = sheetFields(rules);
  const sheet = readSheet(rules, raw, "sheet");
  const uploaded = await db().image.findMany({
    where: { id: { in: picturesOf(fields, sheet) }, campaignId: campaign.id, uploaderId: seat.accountId ?? "" },
    select: { id: true },
  });
  return keepPictures(fields, sheet, [...uploaded.map(({ id }) => id), ...picturesOf(fields, previous)]);
}
