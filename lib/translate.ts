/** Looks up a key of one group of messages, such as `dice`, in the reader's language. */
export type Translate = (key: string, values?: Record<string, string | number>) => string;
