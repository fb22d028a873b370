import type { ReactNode } from "react";
import { ClientMessages } from "@/app/_web/client-messages";
import { visitor } from "@/app/_web/visitor";
import { sceneTrail } from "@/components/campaigns/wording";
import { editorSetup } from "@/components/editor/editor-setup";
import { RevisionEditor } from "@/components/editor/revision-editor";
import { Post } from "@/components/posts/post";
import { Page } from "@/components/ui/page";
import type { PostPage } from "@/lib/server/posts/queries";

/** A page about one post, which stands at its top as it is now. A long one scrolls, to keep the form near. */
export async function AboutPost({
  page,
  title,
  children,
}: {
  page: PostPage;
  title: string;
  children: ReactNode;
}): Promise<ReactNode> {
  const { t } = await visitor();
  return (
    <Page title={title} trail={sceneTrail(page, page.post.id)}>
      <div className="card max-h-[60dvh] overflow-y-auto">
        <Post post={page.post} campaign={page.campaign} t={t} />
      </div>
      {children}
    </Page>
  );
}

export function PostEditor({ page }: { page: PostPage }): ReactNode {
  const { speaker } = page.post;
  return (
    <ClientMessages of={["common", "composer", "errors", "hints"]}>
      <RevisionEditor
        source={page.source}
        setup={editorSetup(page)}
        characterName={speaker.kind === "character" ? speaker.name : null}
      />
    </ClientMessages>
  );
}
