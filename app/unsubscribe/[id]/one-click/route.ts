import { redirect } from "next/navigation";
import { json, respond } from "@/app/_web/http";
import { visitor } from "@/app/_web/visitor";
import { paths } from "@/lib/paths";
import { unsubscribe } from "@/lib/server/mail/unsubscribe";

interface Context {
  params: Promise<{ id: string }>;
}

/** RFC 8058: a mail program posts here, with no cookie. */
export async function POST(_: Request, { params }: Context): Promise<Response> {
  return respond((await visitor()).t, async () => {
    await unsubscribe((await params).id);
    return json({});
  });
}

/** An older mail program opens the address in a browser, and a scanner fetches it. Neither may unsubscribe anyone. */
export async function GET(_: Request, { params }: Context): Promise<never> {
  redirect(paths.unsubscribe(encodeURIComponent((await params).id)));
}
