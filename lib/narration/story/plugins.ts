import type { PluggableList } from "unified";
import type { TextStyle } from "../style";
import { remarkStoryBlocks } from "./blocks";
import { remarkDashDialogue } from "./dashes";
import { remarkMarks } from "./marks";
import { remarkPassages } from "./passages";
import { remarkQuoteDialogue } from "./quotes";
import { remarkTags } from "./tags";

const GUESSERS = { dashes: remarkDashDialogue, quotes: remarkQuoteDialogue };

/** Reads a story as far as labelled passages: hints stop here, and rendering goes on to `remarkVoices`. */
export function storyPlugins({ dialogue, guess }: TextStyle): PluggableList {
  return [remarkStoryBlocks, remarkPassages, remarkMarks, ...(guess ? [GUESSERS[dialogue]] : []), remarkTags];
}
