import type { ReactNode } from "react";
import { updateSceneAction } from "@/app/_actions/scenes";
import { ClientMessages } from "@/app/_web/client-messages";
import { type PageProps, shownToGm, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { audienceIds } from "@/components/audience/audience-ids";
import { AudienceField } from "@/components/audience/audience-picker";
import { roleName, sceneTrail } from "@/components/campaigns/wording";
import { Check, Input } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Page } from "@/components/ui/page";
import { getScene, listCastChoices } from "@/lib/server/scenes/queries";

export const generateMetadata = titled((t) => t("scenes.settings"));

export default async function SceneSettingsPage({ params }: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { campaign, scene } = await shownToGm(getScene(viewer, (await params).id));
  const characters = await listCastChoices(viewer, campaign.id);
  return (
    <Page title={t("scenes.settings")} trail={sceneTrail({ campaign, scene })}>
      <Form action={updateSceneAction} hidden={{ id: scene.id }}>
        <Input name="title" label={t("scenes.title")} defaultValue={scene.title} required />
        <ClientMessages of={["common"]}>
          <AudienceField
            name="cast"
            label={t("scenes.cast")}
            characters={characters}
            gmTitle={roleName("gm", { campaign, t })}
            initial={audienceIds(scene.cast)}
          />
        </ClientMessages>
        <p className="hint">{t("scenes.castHint")}</p>
        <Check name="closed" label={t("scenes.close")} hint={t("scenes.closeHint")} defaultChecked={scene.closed} />
        <Submit>{t("common.save")}</Submit>
      </Form>
    </Page>
  );
}
