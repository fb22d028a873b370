import { optionsIn } from "../game/inputs";
import { phrasesOf } from "../phrase";

export const say = phrasesOf("ryf");
export const optionsOf = optionsIn(say);
