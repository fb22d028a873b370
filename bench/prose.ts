import { randomInt } from "node:crypto";

const SYLLABLES = "ba ca da el en es fi go la lle ma mi na no or pa que ra ri sa so ta te tu un ve ya zo ción ña".split(
  " ",
);
const VOCABULARY = Array.from({ length: 8000 }, (_, rank) =>
  Array.from({ length: rank < 50 ? 1 : 2 + (rank % 3) }, () => SYLLABLES[randomInt(SYLLABLES.length)]).join(""),
);

/** As in a real language, a few words are most of the text. */
function words(count: number): string {
  const word = (): string | undefined => VOCABULARY[Math.floor(VOCABULARY.length ** Math.random()) - 1];
  return Array.from({ length: count }, word).join(" ");
}

/** 150 words of narration, speech and thought, never the same twice. */
export function postText(): string {
  return [
    `La ${words(24)}, ${words(15)}. El ${words(19)}.`,
    `—No creo ${words(18)} —dijo ${words(5)}—. Ya ${words(13)}.`,
    `Un ${words(29)}. *Si ${words(19)}.*`,
  ].join("\n\n");
}
