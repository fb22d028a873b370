import { create } from "content-disposition";

const MAX_STEM = 80;

/** A Content-Disposition (RFC 6266) for a name that a user may have typed: safe in a header and on any disk. */
export function attachment(name: string): string {
  const [, stem = "", extension = ""] = /^(.*?)(\.\w+)?$/s.exec(name) ?? [];
  const words = stem.normalize().replace(/[\p{Cc}\p{Cf}\p{Cs}\s"%*/:<>?\\|]+/gu, " ");
  const short = [...words].slice(0, MAX_STEM).join("");
  const safe = (short.replace(/^[ .]+|[ .]+$/g, "") || "bitacora") + extension;
  const ascii = safe
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\w .,()-]/gu, "_");
  return create(safe, { fallback: ascii });
}
