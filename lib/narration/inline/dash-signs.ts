/** The raya, and what people find in a symbol table instead of it. */
export const LONG_DASHES = "—–―‒─";

/** These also join words and make numbers negative. The hyphen is last, to stand at the end of a character class. */
export const SHORT_DASHES = "−‐‑-";

export const DASHES = LONG_DASHES + SHORT_DASHES;
