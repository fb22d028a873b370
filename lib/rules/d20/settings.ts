import type { Setting } from "../contract";
import { say } from "./words";

export const SETTINGS: readonly Setting[] = [
  { id: "naturalOneMisses", label: say("settings.naturalOneMisses"), type: "boolean", default: false },
  { id: "naturalSaves", label: say("settings.naturalSaves"), type: "boolean", default: false },
  { id: "furtherMook", label: say("settings.furtherMook"), type: "integer", default: 5, min: 1, max: 20 },
];
