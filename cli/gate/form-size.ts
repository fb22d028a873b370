import type { IncomingHttpHeaders } from "node:http";
import { signInCookie, signInIdOf } from "@/app/_web/sign-in-cookie";
import { Refusal } from "@/lib/refusal";
import { viewerOfSignIn } from "@/lib/server/accounts/sign-ins";
import { cookieIn } from "./cookies";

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
  const limit = (await isSignedIn(headers)) ? MEMBER_MEGABYTES : GUEST_MEGABYTES;
  if (size > limit * MEGABYTE) throw new Refusal("tooLarge", "bodyTooLarge", { limit });
}

async function isSignedIn(headers: IncomingHttpHeaders): Promise<boolean> {
  const id = await signInIdOf(cookieIn(headers, signInCookie()));
  return id !== undefined && (await viewerOfSignIn(id)) !== null;
}
