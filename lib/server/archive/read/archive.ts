import type { FileHandle } from "node:fs/promises";
import { invalid } from "@/lib/refusal";
import * as format from "../format/files";
import { at, WHOLE_FILE } from "./flaws";
import { Ids } from "./ids";
import { checked, linesOf, parseJson } from "./json";
import { openZip, unexpected, type ZipFiles } from "./zip";

const MAX_MANIFEST_BYTES = 1024 * 1024;

/** An archive whose files are all there, and whose records all have the right shape. */
export interface Archive {
  files: ZipFiles;
  manifest: format.Manifest;
  ids: Ids;
}

export async function openArchive(file: FileHandle): Promise<Archive> {
  const files = await openZip(file);
  const archive = { files, manifest: await readManifest(files), ids: new Ids() };
  const { manifest, ids } = archive;
  const lists = Object.keys(format.LISTS) as format.List[];
  const expected = new Set([format.MANIFEST_FILE, format.LEDGER_FILE, ...lists.map(format.listFile)]);

  ids.declare("campaign", manifest.campaign.id);
  for (const list of lists) {
    const miscounted = (): never =>
      invalid("archiveMiscounted", undefined, { file: format.listFile(list), count: manifest.counts[list] });
    let left = manifest.counts[list];
    const declared = recordsOf(archive, list, (record) => {
      if ("id" in record) ids.declare(list, record.id);
      if ("uploader" in record) expected.add(format.imageFile(record.id));
    });
    while (!(await declared.next()).done) if (--left < 0) miscounted();
    if (left > 0) miscounted();
  }
  for (const name of files.names) if (!expected.has(name)) unexpected(name);
  for (const name of expected) files.size(name);
  return archive;
}

/** What `use` makes of each record of a list. Whatever it refuses is reported with its file and line. */
export async function* recordsOf<Name extends format.List, Made>(
  { files }: Archive,
  list: Name,
  use: (record: format.RecordOf<Name>) => Made,
): AsyncGenerator<Made> {
  const file = format.listFile(list);
  for await (const [text, line] of linesOf(files, file)) {
    yield at(file, line, () => use(checked(format.LISTS[list], parseJson(text)) as format.RecordOf<Name>));
  }
}

async function readManifest(files: ZipFiles): Promise<format.Manifest> {
  const file = format.MANIFEST_FILE;
  if (files.size(file) > MAX_MANIFEST_BYTES) invalid("archiveOtherFormat");
  let text = "";
  for await (const [line] of linesOf(files, file)) text += line;
  return at(file, WHOLE_FILE, () => {
    const json = parseJson(text) as { format?: unknown; version?: unknown } | null;
    if (json?.format !== format.ARCHIVE_FORMAT) return invalid("archiveOtherFormat");
    if (Number(json.version) > format.ARCHIVE_VERSION) invalid("archiveNewer");
    return checked(format.manifestRecord, json);
  });
}
