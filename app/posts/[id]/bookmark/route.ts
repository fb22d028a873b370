import { json, respond } from "@/app/_web/http";
import { visitor } from "@/app/_web/visitor";
import { keepPlace } from "@/lib/server/book/bookmarks";

// A route and not an action, so that it can be sent as the page closes. Another site cannot make a browser send a PUT.
export async function PUT(_: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  const { viewer, t } = await visitor();
  return respond(t, async () => {
    await keepPlace(viewer, (await params).id);
    return json({});
  });
}
