import type { Settings } from "../contract";
import { rulesInForce } from "../resolve";
import type { Situation } from "./contract";
import { knownFigures } from "./sight";
import type { Figure, Stage, Viewpoint, World } from "./world";

/** The world as it stands before one person and the figure that they act with. */
export class Standpoint implements Situation {
  readonly settings: Settings;
  readonly gm: boolean;

  constructor(
    public world: World,
    private readonly viewpoint: Viewpoint,
    protected readonly actorId: string | null,
  ) {
    this.settings = rulesInForce(world.rules).settings;
    this.gm = viewpoint.gm;
  }

  get stage(): Stage {
    return this.world.stage;
  }

  get actor(): Figure {
    if (this.actorId === null) throw new Error("A table action has no actor");
    return this.figure(this.actorId);
  }

  get known(): Figure[] {
    return knownFigures(this.world, this.viewpoint);
  }

  figure(id: string): Figure {
    const figure = this.world.figures.find((candidate) => candidate.id === id);
    if (!figure) throw new Error(`Figure ${id} is not in this world`);
    return figure;
  }
}
