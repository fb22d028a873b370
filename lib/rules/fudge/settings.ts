import type { Setting } from "../contract";
import { say } from "./words";

/** F10 */
export const SETTINGS: readonly Setting[] = [
  { id: "flanking", label: say("settings.flanking"), type: "integer", default: 1, min: 0, max: 8 },
  { id: "actionPoint", label: say("settings.actionPoint"), type: "integer", default: 2, min: 1, max: 8 },
  { id: "furtherMook", label: say("settings.furtherMook"), type: "integer", default: 2, min: 1, max: 8 },
];
