import { chasePanel } from "../chase/panel";
import type { Values } from "../fields/field";
import { fightPanel } from "../fight/panel";
import { labelled, nameOf, type Phrase } from "../phrase";
import { offeredActions } from "./catalogue";
import type { Shortcut, Status } from "./contract";
import { controls, figuresOnStage } from "./sight";
import { Standpoint } from "./situation";
import type { Figure, Viewpoint, World } from "./world";

/** A whole request, to be sent with one click. */
export interface Button {
  label: Phrase;
  action: string;
  actor: string | null;
  values: Values;
  seldom: boolean;
  /** It leaves a card that whoever pressed it will want to read. */
  hasResult: boolean;
}

export interface StageRow extends Status {
  figure: string;
  name: string;
  side: Phrase;
  /** It is this figure's turn. */
  current: boolean;
  /** Only GMs get such a row. */
  hidden: boolean;
  buttons: Button[];
}

export interface Track {
  /** Positions run from 0, the hindmost, to this. */
  length: number;
  /** Hindmost first. */
  marks: { figure: string; name: string; position: number }[];
  /** Between each mark and the next. */
  gaps: { from: number; to: number; label: Phrase }[];
}

export interface StagePanel {
  id: Shortcut["panel"];
  title: Phrase;
  status: Phrase[];
  rows: StageRow[];
  track: Track | null;
  buttons: Button[];
  waitingOn: string[];
}

export interface StageView {
  /** None while nothing is being tracked. */
  panels: StagePanel[];
  /** The figures that play is waiting on. An NPC stands for the GMs. */
  waitingOn: string[];
}

/** The buttons of one row or, for null, of the panel itself. */
export type ButtonsAt = (row: string | null) => Button[];

export function projectStage(world: World, viewpoint: Viewpoint): StageView {
  // A GM's tracker would be crowded with every player's buttons.
  const actors = world.figures.filter(
    ({ id, npc }) => figuresOnStage(world.stage).includes(id) && controls(viewpoint, id) && (npc || !viewpoint.gm),
  );
  const named = viewpoint.gm || actors.length > 1;
  const placed = [null, ...actors].flatMap((actor) => shortcutsOf(world, viewpoint, actor, named));
  function buttonsOn(panel: Shortcut["panel"]): ButtonsAt {
    return (row) => placed.filter((place) => place.panel === panel && place.row === row).map(({ button }) => button);
  }
  const panels = [
    fightPanel(world, viewpoint, buttonsOn("fight")),
    chasePanel(world, viewpoint, buttonsOn("chase")),
  ].filter((panel) => panel !== null);
  return { panels, waitingOn: [...new Set(panels.flatMap(({ waitingOn }) => waitingOn))] };
}

interface PlacedButton {
  panel: Shortcut["panel"];
  row: string | null;
  button: Button;
}

/** With `named`, a button on another's row says whose it is. */
function shortcutsOf(world: World, viewpoint: Viewpoint, figure: Figure | null, named: boolean): PlacedButton[] {
  const actor = figure?.id ?? null;
  const situation = new Standpoint(world, viewpoint, actor);
  return offeredActions(world, viewpoint, actor).flatMap((action) =>
    (action.shortcuts?.(situation) ?? []).map(({ panel, row = null, label = action.label, values = {}, seldom }) => ({
      panel,
      row,
      button: {
        label: figure && named && row !== actor ? labelled(nameOf(figure), label) : label,
        ...{ action: action.id, actor, values, seldom: seldom ?? false, hasResult: actor !== null && !action.quiet },
      },
    })),
  );
}
