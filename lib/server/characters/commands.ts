import { z } from "zod";
import type { Locale } from "@/lib/locales";
import { canHandle } from "@/lib/policy/acts";
import { isGm, plays } from "@/lib/policy/seat";
import { forbidden, invalid } from "@/lib/refusal";
import { readyCharacters } from "@/lib/rules/sheets/sheet";
import { importSheet } from "@/lib/rules/sheets/transfer";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { rulesOf } from "@/lib/server/campaigns/conventions";
import { asGm, openCampaign, type Table } from "@/lib/server/campaigns/table";
import { type Character, type Transaction, writeCampaign } from "@/lib/server/db/client";
import { receiveImage, storeImage } from "@/lib/server/images/upload";
import { id as opaqueId, line, paragraphs, parseInput } from "@/lib/server/input";
import { checkedSheet, sheetValues, startsAccepted } from "@/lib/server/sheets/commands";
import { newId } from "@/lib/server/site/random";
import { translatorFor } from "@/messages";
import { scoped } from "@/messages/translate";
import { openCharacter } from "./queries";

const MAX_NAME = 60;

export const characterName = line(MAX_NAME);

export const profileInput = z.object({ name: characterName.min(1), description: paragraphs(10_000).default("") });

export const characterInput = profileInput.extend({
  name: characterName.default("").describe("Needed unless the character is a ready-made one"),
  sheet: sheetValues.optional(),
  readyMade: opaqueId.optional().describe("Starts from this ready-made character"),
  npc: z.boolean().default(false).describe("For GMs: the character belongs to no player"),
});

interface Files {
  portrait?: Blob | undefined;
  /** An exported sheet to start from. */
  exported?: Blob | undefined;
}

export async function createCharacter(
  viewer: Viewer,
  campaignId: string,
  input: z.output<typeof characterInput>,
  { portrait, exported }: Files = {},
): Promise<string> {
  const accountId = signedIn(viewer).id;
  const table = await openCampaign(viewer, campaignId);
  if (!plays(table.seat)) forbidden("notAPlayer");
  if (input.npc && !isGm(table.seat)) forbidden("gmOnly");
  const drafted = await draftCharacter(table, input, exported);
  const webp = portrait && (await receiveImage(accountId, portrait, "portrait"));

  return writeCampaign(campaignId, async (tx) => {
    const portraitId = webp ? await storeImage(tx, campaignId, accountId, webp) : null;
    const ownerId = input.npc ? null : accountId;
    return addCharacter(tx, accountId, {
      ...drafted,
      campaignId,
      ownerId,
      portraitId,
      accepted: startsAccepted(table),
    });
  });
}

/** A character that is checked and not yet stored. What the input gives wins over what it starts from. */
export async function draftCharacter(
  table: Table,
  input: Omit<z.output<typeof characterInput>, "npc">,
  exported: Blob | undefined,
): Promise<Pick<Character, "name" | "description" | "sheet">> {
  const start = exported
    ? importSheet(rulesOf(table.campaign), new Uint8Array(await exported.arrayBuffer()))
    : readyMade(table, input.readyMade);
  const profile = parseInput(profileInput, {
    name: input.name || (start?.name ?? ""),
    description: input.description || start?.description,
  });
  const sheet = JSON.stringify(await checkedSheet(table, { ...start?.sheet, ...input.sheet }));
  return { ...profile, sheet };
}

/** A new NPC with the same sheet and none of the wounds, numbered after the others of its name. */
export async function duplicateCharacter(viewer: Viewer, id: string): Promise<string> {
  const { character, gm } = await asGm(viewer, openCharacter, id);
  const { campaignId, description, portraitId, sheet } = character;
  const stem = character.name.replace(/ \d+$/, "").slice(0, MAX_NAME - 5);
  return writeCampaign(campaignId, async (tx) => {
    const taken = (await tx.character.findMany({ where: { campaignId }, select: { name: true } })).map(
      ({ name }) => name,
    );
    let number = 2;
    while (taken.includes(`${stem} ${number}`)) number++;
    return addCharacter(tx, gm.id, {
      campaignId,
      name: `${stem} ${number}`,
      description,
      portraitId,
      sheet,
      ownerId: null,
      accepted: true,
    });
  });
}

/** A `portrait` of null goes back to the generated one; undefined keeps the one there is. */
export async function updateCharacter(
  viewer: Viewer,
  id: string,
  { name, description }: z.output<typeof profileInput>,
  portrait?: Blob | null,
): Promise<void> {
  const accountId = signedIn(viewer).id;
  const { campaign, seat, character } = await openCharacter(viewer, id);
  if (!canHandle(seat, character)) forbidden("notYourCharacter");
  const webp = portrait && (await receiveImage(accountId, portrait, "portrait"));
  await writeCampaign(campaign.id, async (tx) => {
    const picture =
      webp === undefined ? {} : { portraitId: webp && (await storeImage(tx, campaign.id, accountId, webp)) };
    await tx.character.update({ where: { id }, data: { name, description, ...picture } });
  });
}

function readyMade({ campaign }: Table, id: string | undefined): ReturnType<typeof importSheet> | undefined {
  if (!id) return undefined;
  const ready = readyCharacters(rulesOf(campaign), scoped(translatorFor(campaign.language as Locale), "rules"));
  return (
    ready.find((one) => one.id === id) ??
    invalid("notAnOption", "readyMade", { options: ready.map((one) => one.id).join(", ") })
  );
}

export async function addCharacter(
  tx: Transaction,
  editorId: string,
  fields: Omit<Character, "id" | "sheetRevision" | "createdAt">,
): Promise<string> {
  const id = newId();
  const createdAt = new Date();
  const sheetRevisions = { create: { number: 1, editorId, sheet: fields.sheet, createdAt } };
  await tx.character.create({ data: { ...fields, id, sheetRevision: 1, createdAt, sheetRevisions } });
  return id;
}
