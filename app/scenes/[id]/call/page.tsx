import type { ReactNode } from "react";
import { createCallAction } from "@/app/_actions/rolls";
import { ClientMessages } from "@/app/_web/client-messages";
import { type PageProps, queryOf, shown, shownToGm, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { sceneTrail } from "@/components/campaigns/wording";
import { CallFields } from "@/components/rolls/call-fields";
import { diceOptions } from "@/components/rolls/dice-options";
import { NonceFields } from "@/components/rolls/nonce-fields";
import { Form, Submit } from "@/components/ui/form";
import { Empty, Page } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import { type CallView, getCall } from "@/lib/server/calls/views";
import { getScene, listNpcs, listRecipientChoices } from "@/lib/server/scenes/queries";
import { listScores } from "@/lib/server/sheets/queries";
import { newId } from "@/lib/server/site/random";
import { say } from "@/messages/translate";

export const generateMetadata = titled((t) => t("calls.make"));

export default async function CallPage(props: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const { campaign, scene } = await shownToGm(getScene(viewer, (await props.params).id));
  const { again } = await queryOf(props);
  const players = await listRecipientChoices(viewer, scene.id);
  const npcs = await listNpcs(viewer, campaign.id);
  const heading = { title: t("calls.make"), trail: sceneTrail({ campaign, scene }) };
  if (players.length + npcs.length === 0) {
    return (
      <Page {...heading}>
        <Empty>
          <p>{t("characters.noneForGm")}</p>
          <a href={paths.campaign(campaign.id, "members")}>{t("members.invite")}</a>
          <a href={paths.newCharacter(campaign.id)}>{t("characters.newNpc")}</a>
        </Empty>
      </Page>
    );
  }
  return (
    <Page {...heading} lead={<p>{t("calls.lead")}</p>}>
      <ClientMessages of={["calls", "dice", "rolls"]}>
        <Form action={createCallAction} hidden={{ sceneId: scene.id }}>
          <NonceFields serverNonce={newId()} />
          <CallFields
            options={diceOptions(campaign.rules)}
            players={players}
            npcs={npcs}
            scores={(await listScores(viewer, campaign.id)).map(({ id, label }) => ({
              value: id,
              label: say(label, t),
            }))}
            again={again ? amongTheTied(await shown(getCall(viewer, again))) : null}
          />
          <Submit>{t("calls.send")}</Submit>
        </Form>
      </ClientMessages>
    </Page>
  );
}

function amongTheTied(call: CallView): CallView {
  return call.tie ? { ...call, sides: call.sides.filter(({ roll }) => roll?.results[0]?.tie) } : call;
}
