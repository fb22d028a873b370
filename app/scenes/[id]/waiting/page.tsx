import type { ReactNode } from "react";
import { setWaitingAction } from "@/app/_actions/turns";
import { type PageProps, shownToGm, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { sceneTrail } from "@/components/campaigns/wording";
import { Waiting } from "@/components/turns/waiting";
import { ActionButton } from "@/components/ui/action-button";
import { Checks } from "@/components/ui/checks";
import { Form, Submit } from "@/components/ui/form";
import { Page } from "@/components/ui/page";
import { getScene, listRecipientChoices } from "@/lib/server/scenes/queries";
import { getWaiting } from "@/lib/server/turns/views";

export const generateMetadata = titled((t) => t("turns.set.title"));

export default async function WaitingPage({ params }: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { campaign, scene } = await shownToGm(getScene(viewer, (await params).id));
  const { waiting } = await getWaiting(viewer, scene.id);
  const characters = await listRecipientChoices(viewer, scene.id);
  return (
    <Page
      title={t("turns.set.title")}
      trail={sceneTrail({ campaign, scene })}
      lead={<Waiting waiting={waiting} campaign={campaign} t={t} />}
    >
      <Form action={setWaitingAction} hidden={{ id: scene.id }}>
        <Checks
          name="characterIds"
          label={t("turns.set.who")}
          hint={t(characters.length > 0 ? "turns.set.hint" : "members.noPlayers")}
          choices={characters.map(({ id, name }) => ({ value: id, label: name }))}
          defaultValue={waiting.flatMap(({ character }) => character?.id ?? [])}
        />
        <Submit>{t("common.save")}</Submit>
      </Form>
      <div className="stack gap-2">
        <p className="hint">{t("turns.set.automaticHint")}</p>
        <ActionButton action={setWaitingAction} hidden={{ id: scene.id, automatic: "on" }}>
          {t("turns.set.automatic")}
        </ActionButton>
      </div>
    </Page>
  );
}
