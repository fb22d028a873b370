import type { NotificationView } from "@/lib/server/notifications/views";
import type { T } from "./translate";

/** What a notification says, in the inbox, in mail and in the API. */
export function headline({ kind, subject, characterName }: NotificationView, t: T): string {
  return t(`inbox.kinds.${kind}`, { subject: subject.type, name: characterName ?? "" });
}
