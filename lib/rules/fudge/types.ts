import type { Action, Play } from "../game/contract";
import type { Figure } from "../game/world";
import type { State } from "../nosolo/state";
import type { FudgeSheet } from "./sheet";
import type { Wounds } from "./wounds";

export type FudgeFigure = Figure<FudgeSheet, State<Wounds>>;
export type FudgeAction = Action<FudgeSheet, State<Wounds>>;
export type FudgePlay = Play<FudgeSheet, State<Wounds>>;
