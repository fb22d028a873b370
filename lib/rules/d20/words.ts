import { phrasesOf } from "../phrase";

export const say = phrasesOf("d20");
