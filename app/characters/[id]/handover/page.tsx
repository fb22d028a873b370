import type { ReactNode } from "react";
import { handCharacterAction } from "@/app/_actions/lifecycle";
import { type PageProps, queryOf, shownToGm, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { memberChoice } from "@/components/campaigns/member-choices";
import { characterTrail } from "@/components/campaigns/wording";
import { playedBy } from "@/components/characters/character-list";
import { HandoverSecrets } from "@/components/characters/handover-secrets";
import { Select } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Page, Section } from "@/components/ui/page";
import { Refusal } from "@/lib/refusal";
import { getCharacter } from "@/lib/server/characters/queries";
import { TO_NPC } from "@/lib/server/handover/plan";
import { getHandoverWarning, listHeirs } from "@/lib/server/handover/warning";
import { refusalMessage } from "@/messages/translate";

export const generateMetadata = titled((t) => t("lifecycle.handover.title"));

export default async function CharacterHandoverPage(props: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const character = await shownToGm(getCharacter(viewer, (await props.params).id));
  const { id, name, campaign } = character;
  const { to = "" } = await queryOf(props);
  const heirs = await listHeirs(viewer, id);
  const heir = heirs.find(({ accountId }) => accountId === to);
  const plan = to && (await getHandoverWarning(viewer, id, to).catch(refusalOnly));
  const names = { character: name, player: heir?.name ?? "" };
  return (
    <Page
      title={t("lifecycle.handover.title")}
      trail={characterTrail(character)}
      lead={<p className="hint">{playedBy(character, t)}</p>}
    >
      <form method="get" className="stack">
        <Select
          name="to"
          label={t("lifecycle.handover.to", names)}
          hint={t("lifecycle.handover.toHint")}
          defaultValue={to}
          required
          choices={[
            { value: "", label: t("lifecycle.choose") },
            ...heirs.map((member) => memberChoice(member, { campaign, t })),
            ...(character.playerName === null ? [] : [{ value: TO_NPC, label: t("lifecycle.handover.npc") }]),
          ]}
        />
        <button className={plan ? "button self-start" : "button primary self-start"}>
          {t("lifecycle.handover.check")}
        </button>
      </form>
      {plan instanceof Refusal && (
        <p role="alert" className="aside warning">
          {refusalMessage(plan, t)}
        </p>
      )}
      {plan && !(plan instanceof Refusal) && (
        <Section title={t("lifecycle.handover.before")}>
          {!heir && <p className="aside warning">{t("lifecycle.handover.asNpc", names)}</p>}
          {heir?.role === "gm" && <p>{t("lifecycle.handover.toGm", names)}</p>}
          {heir?.role === "player" && (
            <>
              <p className="aside warning">{t("lifecycle.handover.willRead", names)}</p>
              <HandoverSecrets secrets={plan.secrets} t={t} />
            </>
          )}
          <p className="hint">
            {t(character.playerName === null ? "lifecycle.handover.fromNpc" : "lifecycle.handover.fromPlayer", names)}
          </p>
          <Form action={handCharacterAction} hidden={{ id, to, warning: plan.warning }}>
            <Submit>{t(heir ? "lifecycle.handover.confirm" : "lifecycle.handover.confirmNpc", names)}</Submit>
          </Form>
        </Section>
      )}
    </Page>
  );
}

function refusalOnly(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}
