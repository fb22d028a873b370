import type { CSSProperties, ReactNode } from "react";
import { paths } from "@/lib/paths";

const FLAG_PATTERNS = 6;
const ARTICLE = /^(?:the|an?|el|l[ao]s?|una?) +(?=\p{L})/iu;

/** The uploaded picture, or else a signal flag with an initial, which the name decides. Always beside the name. */
export function Portrait({
  name,
  portraitId,
  large,
}: {
  name: string;
  portraitId?: string | null;
  large?: boolean;
}): ReactNode {
  const className = large ? "portrait large" : "portrait";
  if (portraitId) return <img className={className} src={paths.image(portraitId)} alt="" loading="lazy" />;
  const seed = [...name].reduce((hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) % 1_000_003, 7);
  const initial = /[\p{L}\p{N}]/u.exec(name.replace(ARTICLE, ""))?.[0].toUpperCase() ?? "";
  return (
    <span
      className={className}
      data-flag={seed % FLAG_PATTERNS}
      data-initial={initial}
      style={{ "--hue": (seed * 47) % 360 } as CSSProperties}
      aria-hidden
    />
  );
}
