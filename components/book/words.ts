import { describeRecipients } from "@/components/audience/audience-label";
import { listed, roleName, type Wording } from "@/components/campaigns/wording";
import { personName } from "@/lib/former-member";
import { EVERYONE } from "@/lib/policy/audience";
import type { Words, WordsFor } from "@/lib/server/book/markup/words";
import type { AudienceView } from "@/lib/server/campaigns/names";
import { translatorFor } from "@/messages";
import { speakerName } from "@/messages/speaker-name";
import { rollInWords } from "./roll-words";

/** A book or a feed is in its campaign's language, whoever asks for it. */
export const inItsLanguage: WordsFor = (campaign) => bookWords({ campaign, t: translatorFor(campaign.language) });

export function bookWords(wording: Wording): Words {
  const { t } = wording;
  const person = (name: string): string => personName(name, t);
  const audience = (who: AudienceView): string =>
    who === EVERYONE
      ? ""
      : describeRecipients(
          who.map(({ name }) => name),
          roleName("gm", wording),
          t,
        );
  return {
    t,
    person,
    audience,
    authors: (names) => t("book.by", { names: listed(names.map(person), t) }),
    speaker: (speaker) => speakerName(speaker, t),
    roll: (roll) => rollInWords(roll, roll.hidden ? t("rolls.hidden") : audience(roll.audience), wording),
  };
}
