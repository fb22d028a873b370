/** Looks up a key of the `dice` messages in the reader's language. */
export type Translate = (key: string, values?: Record<string, string | number>) => string;
