import { revalidated } from "@/app/_web/http";
import { route } from "@/app/_web/route";
import { readImage } from "@/lib/server/images/read";

// An image never changes, so its id is its version.
export const GET = route(async ({ viewer, id, request }) =>
  revalidated(request.headers, await readImage(viewer, id), "image/webp", id),
);
