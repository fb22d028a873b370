// Apart from auth.ts, because the server's gate reads the cookie before Next is reached.
import { LRUCache } from "lru-cache";
import { decode } from "next-auth/jwt";
import { isSecure } from "@/lib/server/site/caller";
import { secrets } from "@/lib/server/site/secrets";

/** Over HTTPS, the prefix keeps another site of the same domain from setting it. */
export const hostCookie = (name: string): string => `${isSecure() ? "__Host-" : ""}bitacora.${name}`;

export const signInCookie = (): string => hostCookie("sign-in");

// Decrypting a token costs more than the rest of a page's checks together.
const decoded = new LRUCache<string, string>({ max: 5000 });

export async function signInIdOf(token: string | undefined): Promise<string | undefined> {
  if (!token) return undefined;
  const id =
    decoded.get(token) ??
    (await decode({ token, secret: secrets().signIn, salt: signInCookie() }).catch(() => null))?.sub;
  if (id) decoded.set(token, id);
  return id;
}
