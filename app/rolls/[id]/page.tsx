import type { ReactNode } from "react";
import { reviewRollAction } from "@/app/_actions/review";
import { revealRollAction, revealRollDifficultyAction } from "@/app/_actions/rolls";
import { ClientMessages } from "@/app/_web/client-messages";
import { type PageProps, queryOf, shown, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { audienceIds } from "@/components/audience/audience-ids";
import { AudienceField } from "@/components/audience/audience-picker";
import { roleName, sceneTrail } from "@/components/campaigns/wording";
import { Verifier } from "@/components/ledger/verifier";
import { AmendFields } from "@/components/review/amend-fields";
import { amendable, canAmend } from "@/components/review/amendable";
import { TieBreakNotice } from "@/components/review/tie-break-notice";
import { RollCard } from "@/components/rolls/roll-card";
import { ActionButton } from "@/components/ui/action-button";
import { TextArea } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Page, Section } from "@/components/ui/page";
import { Time } from "@/components/ui/time";
import { personName } from "@/lib/former-member";
import { readFormula } from "@/lib/dice/reading";
import { paths } from "@/lib/paths";
import { EVERYONE } from "@/lib/policy/audience";
import { listBrokenTies } from "@/lib/server/calls/views";
import { listDependents } from "@/lib/server/game/queries";
import { getRoll, type RollPage } from "@/lib/server/rolls/queries";
import { listRecipientChoices } from "@/lib/server/scenes/queries";
import { scoped } from "@/messages/translate";

export const generateMetadata = titled((t) => t("rolls.title"));

export default async function RollDetailPage(props: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const page = await shown(getRoll(viewer, (await props.params).id));
  const { campaign, roll, entries } = page;
  const { id, formula, action } = roll;
  const query = await queryOf(props);
  const lead = (
    <p className="hint">
      <a href={paths.campaign(campaign.id, "ledger")}>
        {entries.length > 0
          ? t("ledger.entry", { count: entries.length, entry: entries.map(({ entry }) => entry).join(", ") })
          : t("ledger.title")}
      </a>{" "}
      · {personName(roll.rollerName, t)} · <Time at={roll.createdAt} t={t} />
    </p>
  );
  return (
    <Page title={t("rolls.title")} trail={sceneTrail(page, id)} lead={lead}>
      <RollCard
        roll={roll}
        campaign={campaign}
        t={t}
        footer={<p className="hint empty:hidden">{formula && !action && readFormula(formula, scoped(t, "dice"))}</p>}
      />
      <ClientMessages of={["ledger", "verify"]}>
        {entries.length > 0 && <Verifier campaignId={campaign.id} roll={{ id, entries }} atOnce={"verify" in query} />}
      </ClientMessages>
      {campaign.role === "gm" && <GmTools page={page} next={query.next ?? ""} />}
    </Page>
  );
}

async function GmTools({
  page: { campaign, scene, roll },
  next,
}: {
  page: RollPage;
  next: string;
}): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { id } = roll;
  const dependents = await listDependents(viewer, id);
  const secret = roll.hidden || roll.audience !== EVERYONE;
  return (
    <ClientMessages of={["common", "dice", "review", "rolls"]}>
      {roll.status === "pending" && (
        <ActionButton action={reviewRollAction} hidden={{ id, verdict: "approve" }}>
          {t("review.approve")}
        </ActionButton>
      )}
      {(secret || roll.secretDifficulty) && (
        <Section title={t("rolls.reveal")}>
          <p className="hint">{t("rolls.revealHint")}</p>
          {roll.secretDifficulty && (
            <ActionButton action={revealRollDifficultyAction} hidden={{ id }}>
              {t("rolls.revealDifficulty")}
            </ActionButton>
          )}
          {secret && (
            <Form action={revealRollAction} hidden={{ id }}>
              <AudienceField
                name="audience"
                label={t("posts.revealTo")}
                characters={await listRecipientChoices(viewer, scene.id)}
                gmTitle={roleName("gm", { campaign, t })}
                initial={roll.hidden ? audienceIds(roll.audience) : EVERYONE}
              />
              <Submit className="button">{t("rolls.revealRoll")}</Submit>
            </Form>
          )}
        </Section>
      )}
      {canAmend(roll) && (
        <Section title={t("review.amendOrVoid")}>
          <Form action={reviewRollAction} hidden={{ id, sceneId: scene.id, verdict: "amend", next }}>
            <TieBreakNotice calls={await listBrokenTies(viewer, [id])} t={t} />
            <AmendFields roll={amendable(roll, t)} />
            <TextArea
              name="reason"
              rows={2}
              label={t("review.reason")}
              hint={t("review.rollReasonHint")}
              required
              autoComplete="off"
            />
            <Submit>{t("review.saveAmendment")}</Submit>
          </Form>
        </Section>
      )}
      {dependents.length > 0 && (
        <Section title={t("review.dependents")}>
          <p className="hint">{t("review.dependentsHint")}</p>
          {dependents.map((later) => (
            <RollCard key={later.id} roll={later} campaign={campaign} t={t} />
          ))}
        </Section>
      )}
    </ClientMessages>
  );
}
