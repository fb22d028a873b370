import type { Element } from "hast";
import type { Chapter } from "../open";
import { eachPassage } from "../passages";
import type { Volume } from "../volume";
import { castPage, titlePage } from "./front";
import { chapterHeading, passageTree } from "./passage";
import type { Medium } from "./prose";

export async function* chapterTrees(
  volume: Volume,
  chapter: Chapter,
  medium: Medium,
  advance: () => void,
): AsyncGenerator<Element> {
  yield chapterHeading(chapter, medium.words);
  for await (const passage of eachPassage(volume, chapter.id)) {
    yield await passageTree(passage, medium);
    advance();
  }
}

/** The whole book, for a format that has it in one file. */
export async function* bookTrees(volume: Volume, medium: Medium, advance: () => void): AsyncGenerator<Element> {
  yield titlePage(volume);
  const cast = await castPage(volume, medium);
  if (cast) yield cast;
  for (const chapter of volume.chapters) yield* chapterTrees(volume, chapter, medium, advance);
}
