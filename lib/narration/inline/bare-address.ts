import { LONG_DASHES } from "./dash-signs";
import { linkCell } from "./link";
import { matchAt } from "./patterns";
import type { AtomReader } from "./scan";

const CHARACTER = String.raw`[^\s<>()[\]"“”«»${LONG_DASHES}…*\\]`;
/** Punctuation at the end belongs to the sentence, and so does a bracket that the address did not open. */
const ADDRESS = new RegExp(
  String.raw`(?<=^|[\s*_~(])(?:https?://|(www\.))(?=[\p{L}\p{N}])(?:${CHARACTER}|\(${CHARACTER}*\))+(?<![?!.,:;_~'])`,
  "iuy",
);

/** Links an address typed on its own, which also keeps its hyphens and underscores from being read as marks. */
export function bareAddresses(source: string): AtomReader {
  return (position) => {
    const match = "hHwW".includes(source.charAt(position)) && matchAt(ADDRESS, source, position);
    if (!match) return undefined;
    const [address, lacksScheme] = match;
    return { cells: [linkCell(lacksScheme ? `http://${address}` : address, address)], end: position + address.length };
  };
}
