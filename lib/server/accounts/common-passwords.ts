import { invalid } from "@/lib/refusal";
import { foldName } from "@/lib/text";

// The list is mostly English, and knows nothing of this site.
const LOCAL_WORDS = ["bitacora", "contrasena", "password"];

/** Refuses a new password that is on the list of common ones, or is an obvious word or the name with digits or signs. */
export async function requireUncommon(password: string, name: string, field: string): Promise<void> {
  // Loaded on first use: most processes never need its memory.
  const { dictionary } = await import("@zxcvbn-ts/language-common");
  const folded = foldName(password);
  const stem = folded.replace(/[\d\p{P}\p{S} ]{1,4}$/u, "");
  const obvious = [...LOCAL_WORDS, foldName(name)].some((word) => word === folded || word === stem);
  const repeated = /^(.{1,4})\1+$/u.test(folded);
  if (obvious || repeated || dictionary["passwords-common"].includes(folded)) invalid("commonPassword", field);
}
