import { personName } from "@/lib/former-member";
import type { Speaker } from "@/lib/server/posts/speaker";
import type { T } from "./translate";

export function speakerName(speaker: Speaker, t: T): string {
  if (speaker.kind === "narrator") return t("common.narrator");
  return speaker.kind === "person" ? personName(speaker.name, t) : speaker.name;
}
