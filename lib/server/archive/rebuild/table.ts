import { buffer } from "node:stream/consumers";
import { FORMER_MEMBER } from "@/lib/former-member";
import { MAX_IMAGE_BYTES } from "@/lib/limits";
import { HINT_KINDS } from "@/lib/narration/style";
import { invalid, Refusal } from "@/lib/refusal";
import { SYSTEM_IDS } from "@/lib/rules/registry";
import { readSheet } from "@/lib/rules/sheets/sheet";
import { rulesOf } from "@/lib/server/campaigns/conventions";
import { checkedHouseRules } from "@/lib/server/campaigns/house-rules";
import type { Campaign } from "@/lib/server/db/client";
import { encodeImage } from "@/lib/server/images/encode";
import { importedAccount } from "@/lib/server/invites/imported";
import { cleanLine } from "@/lib/text";
import { imageFile, MANIFEST_FILE } from "../format/files";
import type { CharacterRecord, ImageRecord, PersonRecord, SceneRecord, SheetRecord } from "../format/story";
import type { Archive } from "../read/archive";
import { at, WHOLE_FILE } from "../read/flaws";
import type { Rows } from "../rows";
import type { Work } from "../work";

export function campaignOf({ manifest, ids }: Archive, ledgerId: string): Campaign {
  const { id, title, hints, houseRules, rating, createdAt, ...settings } = manifest.campaign;
  if (!SYSTEM_IDS.some((system) => system === settings.system)) invalid("archiveNewer");
  const campaign: Campaign = {
    ...settings,
    id: ids.of("campaign", id),
    title: cleanLine(title),
    hints: HINT_KINDS.filter((kind) => hints.includes(kind)).join(" "),
    houseRules: "{}",
    rating: rating ?? "",
    sample: false,
    takenDown: false,
    // Nobody is late for the time that it spent in a file.
    resumedAt: new Date(),
    ledgerId,
    // A roll takes its order from this, and must follow those that are here already.
    version: manifest.counts.rolls,
    moves: 0,
    createdAt: new Date(createdAt),
  };
  return { ...campaign, houseRules: at(MANIFEST_FILE, WHOLE_FILE, () => checkedHouseRules(campaign, { houseRules })) };
}

export function personRows(work: Work, person: PersonRecord): Rows {
  const id = work.ids.of("people", person.id);
  const name = person.deleted ? FORMER_MEMBER : cleanLine(person.name);
  work.names.set(id, name);
  if (person.role && !person.deleted) work.roles.set(id, person.role);
  return { account: [importedAccount(work.campaign.id, { id, name, deleted: person.deleted })] };
}

/** Decoded and written anew, like any upload. The rest is checked at once, so that a flaw is told with its line. */
export function imageRows({ ids, campaign }: Work, { files }: Archive, image: ImageRecord): () => Promise<Rows> {
  const row = { id: ids.of("images", image.id), uploaderId: ids.of("people", image.uploader) };
  const file = imageFile(image.id);
  const unreadable = (): never => invalid("archiveBadImage", undefined, { file });
  return async () => {
    if (files.size(file) > MAX_IMAGE_BYTES) unreadable();
    const webp = await encodeImage(new Blob([await buffer(files.read(file))]), "image").catch((error: unknown) => {
      if (error instanceof Refusal) unreadable();
      throw error;
    });
    return { image: [{ ...row, campaignId: campaign.id, webp, createdAt: new Date(image.createdAt) }] };
  };
}

export function characterRows(work: Work, { description, accepted, ...character }: CharacterRecord): Rows {
  const { ids } = work;
  const row = {
    ...{ description, accepted },
    id: ids.of("characters", character.id),
    campaignId: work.campaign.id,
    ownerId: ids.of("people", character.owner),
    name: cleanLine(character.name),
    portraitId: ids.of("images", character.portrait),
    sheet: storedSheet(work, character.sheet),
    sheetRevision: 0,
    createdAt: new Date(character.createdAt),
  };
  return { character: [row] };
}

export function sheetRows(work: Work, { character, editor, sheet, createdAt }: SheetRecord): Rows {
  const characterId = work.ids.of("characters", character);
  const number = (work.sheetRevisions.get(characterId) ?? 0) + 1;
  work.sheetRevisions.set(characterId, number);
  const row = { characterId, number, editorId: work.ids.of("people", editor), sheet: storedSheet(work, sheet) };
  return { sheetRevision: [{ ...row, createdAt: new Date(createdAt) }] };
}

function storedSheet({ ids, campaign }: Work, sheet: object): string {
  readSheet(rulesOf(campaign), sheet, "sheet");
  return JSON.stringify(ids.inData(sheet));
}

export function sceneRows({ ids, campaign, scenes }: Work, { kind, closed, waiting, ...scene }: SceneRecord): Rows {
  const id = ids.of("scenes", scene.id);
  const row = {
    ...{ id, kind, closed },
    campaignId: campaign.id,
    title: cleanLine(scene.title),
    position: scenes.size,
    cast: ids.audience(scene.cast),
    waitingOn: waiting && ids.audience(waiting.on),
    waitingSince: waiting && new Date(waiting.since),
    createdAt: new Date(scene.createdAt),
  };
  scenes.set(id, { kind, lastSeq: 0 });
  return { scene: [row] };
}
