import type { Action, Play, Situation } from "../game/contract";
import type { Figure } from "../game/world";
import type { Sheet } from "./sheet";
import type { State } from "./state";

export type Fighter = Figure<Sheet, State>;
export type NosoloAction = Action<Sheet, State>;
export type NosoloPlay = Play<Sheet, State>;
export type NosoloSituation = Situation<Sheet, State>;
