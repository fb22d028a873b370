import { respond } from "@/app/_web/http";
import { visitor } from "@/app/_web/visitor";
import { readImage } from "@/lib/server/images/read";

export async function GET(request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  const { viewer, t } = await visitor();
  return respond(t, async () => {
    const { id } = await params;
    const webp = await readImage(viewer, id);
    // An image never changes, but who may see it does: the browser keeps its copy and asks each time.
    const headers = { "Content-Type": "image/webp", "Cache-Control": "private, no-cache", ETag: `"${id}"` };
    const fresh = request.headers.get("if-none-match") === headers.ETag;
    return new Response(fresh ? null : webp, { status: fresh ? 304 : 200, headers });
  });
}
