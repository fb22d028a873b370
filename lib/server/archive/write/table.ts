import type { Values } from "@/lib/rules/fields/field";
import { picturesOf } from "@/lib/rules/fields/pictures";
import { sheetFields } from "@/lib/rules/sheets/sheet";
import { rulesOf } from "@/lib/server/campaigns/conventions";
import type { Campaign } from "@/lib/server/db/client";
import type {
  CampaignRecord,
  CharacterRecord,
  ImageRecord,
  PersonRecord,
  SceneRecord,
  SheetRecord,
} from "../format/story";
import { audienceOf, idsOf, type Source, withIds } from "./source";

export function campaignRecordOf(campaign: Campaign): CampaignRecord {
  const { id, title, synopsis, system, gmTitle, houseStyle, guess, holdPosts, sheetsLocked } = campaign;
  return {
    ...{ id, title, synopsis, system, gmTitle, houseStyle, guess, holdPosts, sheetsLocked },
    houseRules: JSON.parse(campaign.houseRules) as CampaignRecord["houseRules"],
    visibility: campaign.visibility as CampaignRecord["visibility"],
    language: campaign.language as CampaignRecord["language"],
    dialogue: campaign.dialogue as CampaignRecord["dialogue"],
    hints: campaign.hints.split(" ").filter(Boolean),
    state: campaign.state as CampaignRecord["state"],
    pace: campaign.pace,
    openSeats: campaign.openSeats,
    rating: (campaign.rating || null) as CampaignRecord["rating"],
    limits: campaign.limits,
    createdAt: campaign.createdAt.toISOString(),
  };
}

export async function* scenes({ reader, campaign }: Source): AsyncGenerator<SceneRecord> {
  const rows = await reader.scene.findMany({ where: { campaignId: campaign.id }, orderBy: { position: "asc" } });
  for (const { id, title, kind, closed, cast, waitingOn, waitingSince, createdAt } of rows) {
    yield {
      id,
      title,
      kind: kind as SceneRecord["kind"],
      closed,
      cast: audienceOf(cast),
      waiting:
        waitingOn === null
          ? null
          : { on: waitingOn.split(" ").filter(Boolean), since: (waitingSince ?? createdAt).toISOString() },
      createdAt: createdAt.toISOString(),
    };
  }
}

export async function* characters(source: Source): AsyncGenerator<CharacterRecord> {
  const where = { campaignId: source.campaign.id };
  for (const row of await source.reader.character.findMany({ where, orderBy: { createdAt: "asc" } })) {
    yield {
      id: row.id,
      owner: source.person(row.ownerId),
      name: row.name,
      description: row.description,
      portrait: source.image(row.portraitId),
      sheet: sheetOf(source, row),
      accepted: row.accepted,
      createdAt: row.createdAt.toISOString(),
    };
  }
}

export async function* sheets(source: Source): AsyncGenerator<SheetRecord> {
  const { reader, campaign } = source;
  const all = await reader.character.findMany({ where: { campaignId: campaign.id }, select: { id: true } });
  for (const characterId of idsOf(all)) {
    for (const row of await reader.sheetRevision.findMany({ where: { characterId }, orderBy: { number: "asc" } })) {
      yield {
        character: characterId,
        editor: source.person(row.editorId),
        sheet: sheetOf(source, row),
        createdAt: row.createdAt.toISOString(),
      };
    }
  }
}

function sheetOf(source: Source, row: { sheet: string }): Values {
  const sheet = JSON.parse(row.sheet) as Values;
  for (const id of picturesOf(sheetFields(rulesOf(source.campaign)), sheet)) source.image(id);
  return sheet;
}

/** Those that the other lists showed. One that was never posted is its uploader's alone. */
export async function* images(source: Source): AsyncGenerator<ImageRecord> {
  const rows = withIds([...source.images], (where) =>
    source.reader.image.findMany({ where: { ...where, campaignId: source.campaign.id }, omit: { webp: true } }),
  );
  source.images.clear();
  for await (const { id, uploaderId, createdAt } of rows) {
    yield { id: source.image(id), uploader: source.person(uploaderId), createdAt: createdAt.toISOString() };
  }
}

/** The members, and whoever else the other lists named. Of an account, only its name leaves the site. */
export async function* people(source: Source): AsyncGenerator<PersonRecord> {
  const { reader, campaign } = source;
  const where = { campaignId: campaign.id };
  const members = await reader.membership.findMany({ where, orderBy: { joinedAt: "asc" } });
  const roles = new Map(members.map(({ accountId, role }) => [accountId, role as PersonRecord["role"]]));
  const accounts = withIds([...new Set([...roles.keys(), ...source.people])], (chosen) =>
    reader.account.findMany({ where: chosen, select: { id: true, name: true, state: true }, orderBy: { name: "asc" } }),
  );
  for await (const { id, name, state } of accounts) {
    yield { id, name, role: roles.get(id) ?? null, deleted: state === "deleted" };
  }
}
