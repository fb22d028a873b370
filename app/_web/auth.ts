// next-auth's token holds only the id of a sign-in row, which each request checks, so that
// signing out or changing a password takes effect at once.
import NextAuth, { AuthError } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { cookies } from "next/headers";
import { Refusal } from "@/lib/refusal";
import { signInInput, type SignInInput } from "@/lib/server/accounts/inputs";
import { endSignIn, SIGN_IN_SECONDS, startSignIn } from "@/lib/server/accounts/sign-ins";
import { parseInput } from "@/lib/server/input";
import { isSecure, readCaller } from "@/lib/server/site/caller";
import { logFailure } from "@/lib/server/site/log";
import { secrets } from "@/lib/server/site/secrets";
import { signInCookie, signInIdOf } from "./sign-in-cookie";

// A function, so that no secret is read while the site is being built.
const nextAuth = NextAuth(() => ({
  secret: secrets().signIn,
  trustHost: true,
  useSecureCookies: isSecure(),
  cookies: { sessionToken: { name: signInCookie() } },
  session: { strategy: "jwt", maxAge: SIGN_IN_SECONDS },
  logger: { error: (error) => void (refusalIn(error) ?? logFailure("A sign-in failed", error)) },
  providers: [
    Credentials({
      authorize: async (credentials, request) => ({
        id: await startSignIn(parseInput(signInInput, credentials), readCaller(request.headers)),
      }),
    }),
  ],
}));

function refusalIn(error: unknown): Refusal | undefined {
  return error instanceof AuthError && error.cause?.err instanceof Refusal ? error.cause.err : undefined;
}

export async function signIn(input: SignInInput): Promise<void> {
  const previous = await currentSignInId();
  try {
    await nextAuth.signIn("credentials", { ...input, redirect: false, redirectTo: "/" });
  } catch (error) {
    throw refusalIn(error) ?? error;
  }
  if (previous) await endSignIn(previous);
}

export async function signOut(): Promise<void> {
  const id = await currentSignInId();
  if (id) await endSignIn(id);
  await nextAuth.signOut({ redirect: false, redirectTo: "/" });
}

export async function currentSignInId(): Promise<string | undefined> {
  return signInIdOf((await cookies()).get(signInCookie())?.value);
}
