// A suspended person gets no sign-in. Their password earns them this instead, which opens only their own data.
import { decode, encode } from "next-auth/jwt";
import { cookies } from "next/headers";
import { getSuspension, type Suspension } from "@/lib/server/accounts/suspension";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { isSecure } from "@/lib/server/site/caller";
import { secrets } from "@/lib/server/site/secrets";
import { hostCookie } from "./sign-in-cookie";

const SECONDS = 10 * 60;

const name = (): string => hostCookie("suspended");
const flags = () => ({ sameSite: "lax", httpOnly: true, secure: isSecure() }) as const;

export async function rememberSuspended(accountId: string): Promise<void> {
  const token = await encode({ token: { sub: accountId }, secret: secrets().signIn, salt: name(), maxAge: SECONDS });
  (await cookies()).set(name(), token, { ...flags(), maxAge: SECONDS });
}

export async function forgetSuspended(): Promise<void> {
  const jar = await cookies();
  if (jar.has(name())) jar.delete({ name: name(), ...flags() });
}

export async function currentSuspension(): Promise<Suspension | null> {
  const token = (await cookies()).get(name())?.value;
  const held = token ? await decode({ token, secret: secrets().signIn, salt: name() }).catch(() => null) : null;
  return held?.sub ? getSuspension(held.sub) : null;
}

/** Whose own data a request is about: whoever is signed in, or else the suspended person. */
export async function ownerOfData(viewer: Viewer): Promise<Viewer> {
  return viewer ?? (await currentSuspension())?.person ?? null;
}
