import { redirect } from "next/navigation";
import { type PageProps, shown } from "@/app/_web/page";
import { visitor } from "@/app/_web/visitor";
import { paths } from "@/lib/paths";
import { getPost } from "@/lib/server/posts/queries";

export default async function Permalink({ params }: PageProps): Promise<never> {
  const { post } = await shown(getPost((await visitor()).viewer, (await params).id));
  redirect(paths.glance(post.sceneId, post.id));
}
