import type { ReactNode } from "react";
import { rollOnPostAction } from "@/app/_actions/rolls";
import { ClientMessages } from "@/app/_web/client-messages";
import { type PageProps, shownToGm, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { diceOptions } from "@/components/rolls/dice-options";
import { NonceFields } from "@/components/rolls/nonce-fields";
import { RollFields } from "@/components/rolls/roll-fields";
import { Form, Submit } from "@/components/ui/form";
import { getPost } from "@/lib/server/posts/queries";
import { newId } from "@/lib/server/site/random";
import { AboutPost } from "../post-page";

export const generateMetadata = titled((t) => t("posts.rollOnTitle"));

export default async function RollOnPostPage({ params }: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const page = await shownToGm(getPost(viewer, (await params).id));
  return (
    <AboutPost page={page} title={t("posts.rollOnTitle")}>
      <ClientMessages of={["common", "dice", "errors", "rolls"]}>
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
