import { expect, test } from "vitest";
import english from "@/messages/en/hints.json";
import spanish from "@/messages/es/hints.json";
import { findHints, type HintOptions } from "./hints";
import { HINT_KINDS } from "./style";
import { MARKDOWN, QUOTES, STORY, UNGUESSED } from "./testing/reading";

const DEFAULTS: HintOptions = { style: STORY, language: "es", characterName: "Rosa Vidal", kinds: HINT_KINDS };
const ENGLISH = { style: QUOTES, language: "en", characterName: "The Captain" } as const;

test.each<[string, string[], Partial<HintOptions>?]>([
  ["—Ven —digo.", []],
  ["—Ven —digo.", ["unboldedSpeech Ven"], { style: UNGUESSED }],
  ["—**Ven** —digo.", [], { style: UNGUESSED }],
  [`—${"a".repeat(70)}`, [`unboldedSpeech ${"a".repeat(60)}…`], { style: UNGUESSED }],
  ["**Ven.** (susurrando)", ["lateTag (susurrando)"]],
  ["**Ven** [Radio] y corto.", ["lateTag [Radio]"]],
  ["—Ven (en francés).", ["lateTag (en francés)"]],
  ["**Ven** (nadie me oye)", []],
  ["**Ven** (susurrando) **ya**", []],
  ["**Es [sic] cierto**", []],
  ["Salgo (corriendo).", []],
  ["Rosa abre la puerta.", ["thirdPerson Rosa"]],
  ["Corto una rosa en Rosario. **Soy Rosa.** *Calma, Rosa.*", []],
  ["Rosa abre.", [], { characterName: null }],
  ["—Lo vi —dije, y entré. Lo dije.", ["pastTense dije", "pastTense entré"]],
  ["Fui, vi, oí y salí.", ["pastTense Fui", "pastTense vi", "pastTense oí"]],
  ["> Rosa dijo eso.", []],
  ["Rosa dijo eso.", ["pastTense dijo"], { kinds: ["pastTense"] }],
  ["Rosa dijo eso.", [], { style: MARKDOWN }],
  ["Rosa dijo [nota=Ana] eso.", []],
  ['"I saw it" (in French), I said.', ["lateTag (in French)", "pastTense said"], ENGLISH],
  ["The door creaks. The Captain nods.", ["thirdPerson Captain"], ENGLISH],
  ["I've walked far, and I am told so.", [], ENGLISH],
])("%j gives %j", (text, expected, options) => {
  expect(findHints(text, { ...DEFAULTS, ...options }).map(({ kind, excerpt }) => `${kind} ${excerpt}`)).toEqual(
    expected,
  );
});

test.each(HINT_KINDS)("%s has a message in each language", (kind) => {
  for (const messages of [english, spanish]) expect(messages[kind]).toContain("{excerpt}");
});
