import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { addPrivateNoteAction, revealNoteAction, revealPostAction, withdrawNoteAction } from "@/app/_actions/posts";
import { ClientMessages } from "@/app/_web/client-messages";
import { type PageProps, shown, titled } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { AudienceLabel } from "@/components/audience/audience-label";
import { AudienceField } from "@/components/audience/audience-picker";
import { roleName } from "@/components/campaigns/wording";
import { ConfirmedButton } from "@/components/ui/action-button";
import { Check, TextArea } from "@/components/ui/fields";
import { Form, Submit } from "@/components/ui/form";
import { Prose, Section } from "@/components/ui/page";
import { EVERYONE } from "@/lib/policy/audience";
import { personName } from "@/lib/former-member";
import { paths } from "@/lib/paths";
import { getPost } from "@/lib/server/posts/queries";
import { listRecipientChoices } from "@/lib/server/scenes/queries";
import { AboutPost } from "../post-page";

export const generateMetadata = titled((t) => t("posts.secrets"));

export default async function SecretsPage({ params }: PageProps): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  const page = await shown(getPost(viewer, (await params).id));
  const { post, campaign } = page;
  if (!post.can.tend) notFound();
  const characters = await listRecipientChoices(viewer, post.sceneId);
  const picker = { name: "audience", characters, gmTitle: roleName("gm", { campaign, t }) };
  const hidden = { id: post.id, sceneId: post.sceneId };
  const author = characters.filter(
    ({ id }) => post.can.review && post.speaker.kind === "character" && id === post.speaker.id,
  );
  const secretNotes = post.privateNotes
    .filter(({ audience }) => audience !== EVERYONE)
    .map((note) => ({ ...note, canWithdraw: note.canEdit && note.audience.length > 0 }))
    .filter(({ canEdit }) => canEdit || post.can.review);
  return (
    <AboutPost page={page} title={t("posts.secrets")}>
      <ClientMessages of={["common"]}>
        <Section title={t("posts.addNoteTitle")}>
          <Form action={addPrivateNoteAction} hidden={hidden}>
            <TextArea name="text" label={t("posts.noteText")} required />
            <AudienceField
              {...picker}
              label={t("composer.recipients")}
              initial={author.map(({ id }) => id)}
              privateOnly
            />
            <Submit>{t("posts.sendNote")}</Submit>
          </Form>
        </Section>
        {post.can.review && post.audience !== EVERYONE && (
          <Section title={t("posts.reveal")}>
            <p className="hint">{t("posts.revealHint")}</p>
            <Form action={revealPostAction} hidden={{ ...hidden, revision: post.revision }}>
              <AudienceField {...picker} label={t("posts.revealTo")} initial={EVERYONE} />
              {post.rolls.length > 0 && <Check name="rolls" label={t("posts.revealRolls")} defaultChecked />}
              <Submit className="button">{t("posts.reveal")}</Submit>
            </Form>
          </Section>
        )}
        {secretNotes.map((note) => (
          <Section
            key={note.id}
            title={t("posts.privateNoteBy", { name: personName(note.authorName, t) })}
            action={<AudienceLabel audience={note.audience} campaign={campaign} t={t} />}
          >
            <Prose html={note.html} className="aside secret" />
            {note.canEdit && (
              <a className="button self-start" href={paths.note(post.id, note.id, "edit")}>
                {t("posts.editNote")}
              </a>
            )}
            {post.can.review && (
              <Form action={revealNoteAction} hidden={{ ...hidden, noteId: note.id, revision: note.revision }}>
                <AudienceField {...picker} label={t("posts.revealTo")} initial={EVERYONE} />
                <Submit className="button">{t("posts.revealNote")}</Submit>
              </Form>
            )}
            {note.canWithdraw && (
              <ConfirmedButton
                action={withdrawNoteAction}
                hidden={{ ...hidden, noteId: note.id }}
                summary={t("posts.withdrawNote")}
                warning={t("posts.withdrawWarning")}
              >
                {t("posts.withdrawConfirm")}
              </ConfirmedButton>
            )}
          </Section>
        ))}
      </ClientMessages>
    </AboutPost>
  );
}
