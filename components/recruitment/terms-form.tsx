import type { ReactNode } from "react";
import { setTermsAction } from "@/app/_actions/recruitment";
import type { Wording } from "@/components/campaigns/wording";
import { Input, Select, TextArea } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Section } from "@/components/ui/page";
import { RATINGS } from "@/lib/ratings";

export function TermsForm({ campaign, t }: Wording): ReactNode {
  return (
    <Section title={t("recruitment.terms")}>
      <Form action={setTermsAction} hidden={{ id: campaign.id }}>
        <Input
          name="pace"
          label={t("recruitment.pace")}
          hint={t("recruitment.paceHint")}
          defaultValue={campaign.pace ?? ""}
          inputMode="numeric"
          className="max-w-28"
        />
        <Input
          name="openSeats"
          label={t("recruitment.openSeats")}
          hint={t(campaign.visibility === "private" ? "recruitment.privateSeatsHint" : "recruitment.openSeatsHint")}
          defaultValue={campaign.openSeats}
          inputMode="numeric"
          className="max-w-28"
        />
        <Select
          name="rating"
          label={t("recruitment.rating")}
          defaultValue={campaign.rating ?? ""}
          choices={[
            { value: "", label: t("recruitment.unrated") },
            ...RATINGS.map((value) => ({ value, label: t(`recruitment.ratings.${value}`) })),
          ]}
        />
        <TextArea
          name="limits"
          label={t("recruitment.limits")}
          hint={t("recruitment.limitsHint")}
          defaultValue={campaign.limits}
        />
        <Submit>{t("recruitment.saveTerms")}</Submit>
      </Form>
    </Section>
  );
}
