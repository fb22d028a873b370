import type { ScenePage, ThreadItem } from "@/lib/server/scenes/page";
import { digest } from "@/lib/server/site/random";

const MARK_LENGTH = 8;
const SCENE_START = "start";

export type Stamped = Pick<
  ScenePage,
  "scene" | "items" | "stage" | "turns" | "signals" | "hasEarlier" | "obstacleToWriting"
>;

/**
 * A mark for each thing shown, in order, so that the stamp of a longer page ends with that of a shorter one. It is made
 * from views alone, and so cannot move with a secret.
 */
export function stampOf({ scene, items, stage, turns, signals, hasEarlier, obstacleToWriting }: Stamped): string {
  // Nothing that changes with the clock, such as an absence: the next write would bring it out, even a secret one.
  const awaited = turns?.waiting.map(({ character, since }) => [character, since]);
  const marks = [...items.map(common), [scene, stage, awaited, signals, obstacleToWriting]].map((view) =>
    digest(view).slice(0, MARK_LENGTH),
  );
  return [...(hasEarlier ? [] : [SCENE_START]), ...marks].join("-");
}

/** Less the one thing that tells an outsider's view from a guest's, so that they can share a stream. */
function common(item: ThreadItem): object {
  return item.type === "post" ? { ...item.post, can: { ...item.post.can, report: null } } : item;
}
