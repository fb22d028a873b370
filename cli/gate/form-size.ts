import type { IncomingHttpHeaders } from "node:http";
import { signInCookie, signInIdOf } from "@/app/_web/sign-in-cookie";
import { Refusal } from "@/lib/refusal";
import { viewerOfSignIn } from "@/lib/server/accounts/sign-ins";

const MEGABYTE = 1024 * 1024;
// Room for the longest post of someone whose sign-in has lapsed, and who must get their text back.
const GUEST_MEGABYTES = 1;
// As `bodySizeLimit` in next.config.ts.
const MEMBER_MEGABYTES = 24;

/** Next reads a whole form into memory before its action can ask who sent it. */
export async function checkFormSize(headers: IncomingHttpHeaders): Promise<void> {
  const unstated = headers["transfer-encoding"] ? MEMBER_MEGABYTES * MEGABYTE : 0;
  const size = Number(headers["content-length"] ?? unstated);
  if (size <= GUEST_MEGABYTES * MEGABYTE) return;
  const limit = (await isSignedIn(headers.cookie)) ? MEMBER_MEGABYTES : GUEST_MEGABYTES;
  if (size > limit * MEGABYTE) throw new Refusal("tooLarge", "bodyTooLarge", { limit });
}

async function isSignedIn(cookies = ""): Promise<boolean> {
  const start = `${signInCookie()}=`;
  const cookie = cookies.split(/; */).find((one) => one.startsWith(start));
  const id = await signInIdOf(cookie?.slice(start.length));
  return id !== undefined && (await viewerOfSignIn(id)) !== null;
}
