import type { ReactNode } from "react";
import { Checks } from "@/components/ui/checks";
import { Check, Input, Radios, Select, TextArea } from "@/components/ui/fields";
import { Disclosure, Section } from "@/components/ui/page";
import { LOCALES } from "@/lib/locales";
import { HINT_KINDS } from "@/lib/narration/style";
import { DIALOGUES } from "@/lib/narration/style";
import { VISIBILITIES } from "@/lib/policy/sight";
import { rulesInForce } from "@/lib/rules/resolve";
import type { CampaignView } from "@/lib/server/campaigns/views";
import { say, scoped, type T } from "@/messages/translate";
import type { Wording } from "./wording";

type Basics = Pick<CampaignView, "title" | "synopsis" | "language" | "visibility">;

/** Any children follow the title. */
export function BasicFields({ campaign, t, children }: { campaign: Basics; t: T; children?: ReactNode }): ReactNode {
  return (
    <>
      <Input name="title" label={t("campaigns.title")} defaultValue={campaign.title} required autoComplete="off" />
      {children}
      <TextArea
        name="synopsis"
        label={t("campaigns.synopsis")}
        hint={t("campaigns.synopsisHint")}
        defaultValue={campaign.synopsis}
      />
      <Select
        name="language"
        label={t("campaigns.language")}
        defaultValue={campaign.language}
        choices={LOCALES.map((value) => ({ value, label: t(`common.languages.${value}`) }))}
      />
      <Radios
        name="visibility"
        label={t("campaigns.visibility")}
        defaultValue={campaign.visibility}
        choices={VISIBILITIES.map((value) => ({
          value,
          label: t(`campaigns.visibilities.${value}`),
          hint: t(`campaigns.visibilityHints.${value}`),
        }))}
      />
    </>
  );
}

export function HouseStyleFields({ campaign, t }: Wording): ReactNode {
  return (
    <Section title={t("campaigns.houseStyle")}>
      <TextArea
        name="houseStyle"
        label={t("campaigns.styleNotes")}
        hint={t("campaigns.styleNotesHint")}
        defaultValue={campaign.houseStyle}
      />
      <Input
        name="gmTitle"
        label={t("campaigns.gmTitle")}
        placeholder={t("common.roles.gm")}
        defaultValue={campaign.gmTitle}
      />
      <Radios
        name="dialogue"
        label={t("campaigns.dialogue")}
        defaultValue={campaign.dialogue}
        choices={DIALOGUES.map((value) => ({ value, label: t(`campaigns.dialogues.${value}`) }))}
      />
      <Disclosure summary={t("campaigns.writingHelp")}>
        <Check
          name="guess"
          label={t("campaigns.guess")}
          hint={t("campaigns.guessHint")}
          defaultChecked={campaign.guess}
        />
        <Checks
          name="hints"
          label={t("campaigns.hints")}
          choices={HINT_KINDS.map((value) => ({ value, label: t(`campaigns.hintKinds.${value}`) }))}
          defaultValue={campaign.hints}
        />
      </Disclosure>
    </Section>
  );
}

export function HouseRuleFields({ campaign, t }: Wording): ReactNode {
  const { system, settings } = rulesInForce(campaign.rules);
  return (
    <Section title={t("campaigns.houseRules")}>
      <Check
        name="holdPosts"
        label={t("campaigns.holdPosts")}
        hint={t("campaigns.holdPostsHint")}
        defaultChecked={campaign.holdPosts}
      />
      {system.settings.length > 0 && (
        <Disclosure
          summary={t("campaigns.systemSettings", { system: scoped(t, "dice")(`systems.${campaign.rules.system}`) })}
        >
          {system.settings.map(({ id, type, label }) => {
            const field = {
              name: `houseRules.${id}`,
              label: label ? say(label, t) : scoped(t, "dice")(`settings.${id}`),
            };
            return type === "boolean" ? (
              <Check key={id} {...field} defaultChecked={Boolean(settings[id])} />
            ) : (
              <Input key={id} {...field} defaultValue={String(settings[id])} className="max-w-28" />
            );
          })}
          <p className="hint">{t("campaigns.houseRulesHint")}</p>
        </Disclosure>
      )}
    </Section>
  );
}
