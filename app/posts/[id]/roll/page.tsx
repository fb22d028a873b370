import type { ReactNode } from "react";
import { rollOnPostAction } from "@/app/_actions/rolls";
import { ClientMessages } from "@/app/_web/client-messages";
import { type PageProps, shownToGm, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { ActionBox } from "@/components/game/action-box";
import { diceOptions } from "@/components/rolls/dice-options";
import { NonceFields } from "@/components/rolls/nonce-fields";
import { RollFields } from "@/components/rolls/roll-fields";
import { Form, Submit } from "@/components/ui/form";
import { EVERYONE } from "@/lib/policy/audience";
import { getPost } from "@/lib/server/posts/queries";
import { listNpcs, listRecipientChoices } from "@/lib/server/scenes/queries";
import { newId } from "@/lib/server/site/random";
import { AboutPost } from "../post-page";

export const generateMetadata = titled((t) => t("posts.rollOn"));

export default async function RollOnPostPage({ params }: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const page = await shownToGm(getPost(viewer, (await params).id));
  return (
    <AboutPost page={page} title={t("posts.rollOn")}>
      <ClientMessages of={["common", "dice", "errors", "game", "rolls"]}>
        <ActionBox
          sceneId={page.scene.id}
          campaignId={page.campaign.id}
          actors={[
            ...(await listRecipientChoices(viewer, page.scene.id)),
            ...(await listNpcs(viewer, page.campaign.id)),
          ]}
          speakerId={page.post.speaker.kind === "character" ? page.post.speaker.id : ""}
          isGm
          audience={EVERYONE}
          version={newId()}
          postId={page.post.id}
        />
        <Form action={rollOnPostAction} hidden={{ id: page.post.id, sceneId: page.scene.id }}>
          <button type="submit" disabled hidden />
          <NonceFields serverNonce={newId()} />
          <RollFields options={diceOptions(page.campaign.rules)} isGm active />
          <Submit>{t("rolls.roll")}</Submit>
        </Form>
      </ClientMessages>
    </AboutPost>
  );
}
