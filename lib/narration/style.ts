export const DIALOGUES = ["dashes", "quotes"] as const;

export type Dialogue = (typeof DIALOGUES)[number];

export interface TextStyle {
  mode: "story" | "markdown";
  dialogue: Dialogue;
  /** Whether story text finds the speech and thought that were typed without marks. */
  guess: boolean;
}

/** In code points. */
export const MAX_TEXT_LENGTH = 50_000;
export const MAX_NESTING = 20;

/** Raise it whenever the same text would give different HTML, so that stored HTML can be told to be stale. */
export const RENDERER_VERSION = 3;

export const HINT_KINDS = ["unboldedSpeech", "lateTag", "thirdPerson", "pastTense"] as const;
export type HintKind = (typeof HINT_KINDS)[number];
