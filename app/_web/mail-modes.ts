import type { Choice } from "@/components/ui/fields";
import { DIGEST_HOUR } from "@/lib/server/mail/digest-day";
import { MAIL_MODES } from "@/lib/server/notifications/kinds";
import type { T } from "@/messages/translate";

export function mailModeChoices(t: T): Choice[] {
  return MAIL_MODES.map((value) => ({ value, label: t(`mail.modes.${value}`, { hour: DIGEST_HOUR }) }));
}
