import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { reviewPostAction } from "@/app/_actions/review";
import { ClientMessages } from "@/app/_web/client-messages";
import { type PageProps, queryOf, shownToGm, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { DeletePost } from "@/components/posts/delete-post";
import { AmendFields } from "@/components/review/amend-fields";
import { amendable, canAmend } from "@/components/review/amendable";
import { TieBreakNotice } from "@/components/review/tie-break-notice";
import { Input, TextArea } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Section } from "@/components/ui/page";
import { listBrokenTies } from "@/lib/server/calls/views";
import { getPost } from "@/lib/server/posts/queries";
import { AboutPost, PostEditor } from "../post-page";

export const generateMetadata = titled((t) => t("review.amendOrReturn"));

export default async function ReviewPostPage(props: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const page = await shownToGm(getPost(viewer, (await props.params).id));
  const { post } = page;
  if (!post.can.review) notFound();
  const hidden = {
    id: post.id,
    sceneId: post.sceneId,
    revision: post.revision,
    next: (await queryOf(props)).next ?? "",
  };
  return (
    <AboutPost page={page} title={t("review.amendOrReturn")}>
      <Section title={t("review.amend")}>
        <Form action={reviewPostAction} hidden={{ ...hidden, verdict: "amend" }}>
          <TieBreakNotice
            calls={await listBrokenTies(
              viewer,
              post.rolls.map(({ id }) => id),
            )}
            t={t}
          />
          <ClientMessages of={["dice", "review", "rolls"]}>
            {post.rolls.filter(canAmend).map((roll, index) => (
              <div key={roll.id}>
                <input type="hidden" name="rollId" value={roll.id} />
                <AmendFields roll={amendable(roll, t)} prefix={`rolls.${index}.`} />
              </div>
            ))}
          </ClientMessages>
          <PostEditor page={page} />
          <Input name="reason" label={t("review.reason")} hint={t("review.reasonHint")} required autoComplete="off" />
          <Submit>{t("review.saveAmendment")}</Submit>
        </Form>
      </Section>
      <div id="return">
        <Section title={t("review.return")}>
          <Form action={reviewPostAction} hidden={{ ...hidden, verdict: "return" }}>
            <TextArea name="reason" label={t("review.returnNote")} hint={t("review.returnHint")} rows={2} required />
            <Submit className="button">{t("review.sendBack")}</Submit>
          </Form>
        </Section>
      </div>
      <DeletePost post={post} t={t} />
    </AboutPost>
  );
}
