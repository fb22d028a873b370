import type { Figure, Stage, Viewpoint, World } from "./world";

export function figuresOnStage({ fight, chase }: Stage): string[] {
  return [...new Set([...(fight?.participants ?? []), ...(chase?.runners ?? [])].map(({ figure }) => figure))];
}

/** In the fight without the players' knowledge. */
export function isHidden({ fight, chase }: Stage, id: string): boolean {
  if (chase?.runners.some(({ figure }) => figure === id)) return false;
  return fight?.participants.some(({ figure, hidden }) => figure === id && hidden) ?? false;
}

export function controls({ gm, plays }: Viewpoint, id: string | null): boolean {
  return gm || (id !== null && plays.includes(id));
}

/** Players know of each other, and of the NPCs that stand openly on the stage. */
export function knownFigures({ figures, stage }: World, viewpoint: Viewpoint): Figure[] {
  const inView = figuresOnStage(stage).filter((id) => !isHidden(stage, id));
  return figures.filter(({ id, npc }) => !npc || controls(viewpoint, id) || inView.includes(id));
}
