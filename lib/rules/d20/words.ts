import { optionsIn } from "../game/inputs";
import { phrasesOf } from "../phrase";

export const say = phrasesOf("d20");
export const optionsOf = optionsIn(say);
