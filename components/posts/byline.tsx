import type { ReactNode } from "react";
import { Time } from "@/components/ui/time";
import { personName } from "@/lib/former-member";
import { paths } from "@/lib/paths";
import type { PostView } from "@/lib/server/posts/views";
import type { T } from "@/messages/translate";

/** Who wrote a post and when, as its permalink. */
export function Byline({ post, t }: { post: PostView; t: T }): ReactNode {
  return (
    <a className="byline" href={paths.post(post.id)} title={t("posts.permalink")}>
      {`${personName(post.authorName, t)} · `}
      <Time at={post.createdAt} t={t} />
    </a>
  );
}
