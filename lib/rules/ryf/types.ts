import type { Action, Play, Situation } from "../game/contract";
import type { Figure } from "../game/world";
import type { Sheet } from "./sheet";
import type { State } from "./state";

export type RyfFigure = Figure<Sheet, State>;
export type RyfAction = Action<Sheet, State>;
export type RyfPlay = Play<Sheet, State>;
export type RyfSituation = Situation<Sheet, State>;
