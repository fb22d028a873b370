import type { NotificationView } from "@/lib/server/notifications/views";
import { speakerName } from "./speaker-name";
import type { T } from "./translate";

/** What a notification says, in the inbox, in mail and in the API. */
export function headline({ kind, subject, characterName }: NotificationView, t: T): string {
  return t(`inbox.kinds.${kind}`, { subject: subject.type, name: characterName ?? "" });
}

/** The line under it: who and where, ready for the time to follow. */
export function byline(
  { speaker, campaignTitle, sceneTitle }: Pick<NotificationView, "speaker" | "campaignTitle" | "sceneTitle">,
  t: T,
): string {
  const who = speaker && speakerName(speaker, t);
  return [who, campaignTitle, sceneTitle].map((part) => (part ? `${part} · ` : "")).join("");
}
