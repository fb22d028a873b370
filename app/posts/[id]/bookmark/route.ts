import { json } from "@/app/_web/http";
import { route } from "@/app/_web/route";
import { keepPlace } from "@/lib/server/book/bookmarks";

// A route and not an action, so that it can be sent as the page closes. Another site cannot make a browser send a PUT.
export const PUT = route(async ({ viewer, id }) => {
  await keepPlace(viewer, id);
  return json({});
});
