import type { Action, Play, Situation } from "../game/contract";
import type { Figure } from "../game/world";
import type { State } from "../nosolo/state";
import type { Health } from "./health";
import type { D20Sheet } from "./sheet";

export type D20Figure = Figure<D20Sheet, State<Health>>;
export type D20Action = Action<D20Sheet, State<Health>>;
export type D20Play = Play<D20Sheet, State<Health>>;
export type D20Situation = Situation<D20Sheet, State<Health>>;
