import type { ReactNode } from "react";
import { setStateAction } from "@/app/_actions/lifecycle";
import { Radios } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Section } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import { CAMPAIGN_STATES, haltOf } from "@/lib/policy/state";
import type { Wording } from "./wording";

/** Why play is not going on, if it is not. */
export function StateNotice({ campaign, t }: Wording): ReactNode {
  const halt = haltOf(campaign);
  if (!halt) return null;
  return (
    <p className="aside warning">
      {t(`errors.${halt}`)}{" "}
      {campaign.role === "gm" && !campaign.takenDown && (
        <a href={`${paths.campaign(campaign.id, "settings")}#state`}>{t("lifecycle.change")}</a>
      )}
    </p>
  );
}

export function StateForm({ campaign, t }: Wording): ReactNode {
  return (
    <Section id="state" title={t("lifecycle.title")}>
      <Form action={setStateAction} hidden={{ id: campaign.id }}>
        <Radios
          name="state"
          label={t("lifecycle.state")}
          defaultValue={campaign.state}
          choices={CAMPAIGN_STATES.map((value) => ({
            value,
            label: t(`lifecycle.states.${value}`),
            hint: t(`lifecycle.stateHints.${value}`),
          }))}
        />
        <p className="hint">{t("lifecycle.stateHint")}</p>
        <Submit>{t("lifecycle.change")}</Submit>
      </Form>
    </Section>
  );
}
