import { encode } from "next-auth/jwt";
import { signInCookie } from "@/app/_web/sign-in-cookie";
import { createAccount } from "@/lib/server/accounts/accounts";
import { startSignIn } from "@/lib/server/accounts/sign-ins";
import { createToken } from "@/lib/server/accounts/tokens";
import type { Person } from "@/lib/server/accounts/viewer";
import { newId } from "@/lib/server/site/random";
import { secrets } from "@/lib/server/site/secrets";

export interface Author {
  person: Person;
  /** With these, both pages and the API know them. */
  headers: { cookie: string; authorization: string };
  /** Null for the GM. */
  characterId: string | null;
}

export async function newAuthor(): Promise<Author> {
  const login = { name: `bench-${newId().slice(0, 8)}`, password: newId() };
  const person = await createAccount(login);
  const sub = await startSignIn(login, { address: "127.0.0.1", local: true });
  const name = signInCookie();
  const cookie = `${name}=${await encode({ token: { sub }, secret: secrets().signIn, salt: name })}`;
  const authorization = `Bearer ${await createToken(person, "bench")}`;
  return { person, headers: { cookie, authorization }, characterId: null };
}
