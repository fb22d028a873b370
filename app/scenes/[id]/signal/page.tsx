import type { ReactNode } from "react";
import { sendSignalAction } from "@/app/_actions/signals";
import { type PageProps, shown, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { sceneTrail } from "@/components/campaigns/wording";
import { Radios, TextArea } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Page } from "@/components/ui/page";
import { getScene } from "@/lib/server/scenes/queries";
import { isOnlyPlayer, SIGNAL_KINDS } from "@/lib/server/signals/signals";

export const generateMetadata = titled((t) => t("signals.title"));

export default async function SignalPage({ params }: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { id } = await params;
  const alone = await shown(isOnlyPlayer(viewer, id));
  return (
    <Page title={t("signals.title")} trail={sceneTrail(await getScene(viewer, id))} lead={<p>{t("signals.help")}</p>}>
      {alone && <p className="aside warning">{t("signals.alone")}</p>}
      <Form action={sendSignalAction} hidden={{ sceneId: id }} clears>
        <Radios
          name="kind"
          label={t("signals.kind")}
          defaultValue="pause"
          choices={SIGNAL_KINDS.map((value) => ({ value, label: t(`signals.kinds.${value}`) }))}
        />
        <TextArea name="text" label={t("signals.text")} hint={t("signals.textHint")} autoComplete="off" />
        <Submit>{t("signals.send")}</Submit>
      </Form>
    </Page>
  );
}
