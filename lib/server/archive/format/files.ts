import { z } from "zod";
import { callRecord, rollRecord } from "./dice";
import {
  campaignRecord,
  characterRecord,
  imageRecord,
  personRecord,
  postRecord,
  sceneRecord,
  sheetRecord,
} from "./story";
import { index } from "./values";

export const ARCHIVE_FORMAT = "bitacora-archive";
export const ARCHIVE_VERSION = 1;
export const MAX_ARCHIVE_MEGABYTES = 500;
export const MAX_ARCHIVE_BYTES = MAX_ARCHIVE_MEGABYTES * 1024 * 1024;
export const MANIFEST_FILE = "manifest.json";
export const LEDGER_FILE = "ledger.json";

/** Each is a file with a record on each line. */
export const LISTS = {
  people: personRecord,
  images: imageRecord,
  characters: characterRecord,
  sheets: sheetRecord,
  scenes: sceneRecord,
  posts: postRecord,
  calls: callRecord,
  rolls: rollRecord,
};

export type List = keyof typeof LISTS;
export type RecordOf<Name extends List> = z.output<(typeof LISTS)[Name]>;

export const listFile = (list: List): string => `${list}.jsonl`;
export const imageFile = (id: string): string => `images/${id}.webp`;

// A site holds these lists in memory, whole, on many of its pages.
const few = index.max(5000);

export const manifestRecord = z.object({
  format: z.literal(ARCHIVE_FORMAT),
  version: z.literal(ARCHIVE_VERSION),
  campaign: campaignRecord,
  counts: z.object({
    people: few,
    images: index,
    characters: few,
    sheets: index,
    scenes: few,
    posts: index,
    calls: index,
    rolls: index,
  }),
});

export type Manifest = z.output<typeof manifestRecord>;
