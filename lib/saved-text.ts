/**
 * A decoder for JSON that begins with these bytes, which throws on any that are not text. Windows saves UTF-16 as
 * readily as UTF-8. JSON starts with an ASCII character, so that shows by its zero byte even without a byte order mark.
 */
export function decoderFor([first, second]: Uint8Array): InstanceType<typeof TextDecoder> {
  const bigEndian = first === 0xfe || first === 0;
  const littleEndian = first === 0xff || second === 0;
  return new TextDecoder(bigEndian ? "utf-16be" : littleEndian ? "utf-16le" : "utf-8", { fatal: true });
}

export function savedText(bytes: Uint8Array): string {
  return decoderFor(bytes).decode(bytes);
}
