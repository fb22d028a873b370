import { redirect } from "next/navigation";
import { json } from "@/app/_web/http";
import { route } from "@/app/_web/route";
import { paths } from "@/lib/paths";
import { unsubscribe } from "@/lib/server/mail/unsubscribe";

/** RFC 8058: a mail program posts here, with no cookie. */
export const POST = route(async ({ id }) => {
  await unsubscribe(id);
  return json({});
});

/** An older mail program opens the address in a browser, and a scanner fetches it. Neither may unsubscribe anyone. */
export async function GET(_: Request, { params }: { params: Promise<{ id: string }> }): Promise<never> {
  redirect(paths.unsubscribe(encodeURIComponent((await params).id)));
}
