import { missing, Refusal } from "@/lib/refusal";
import { db, writeSite } from "@/lib/server/db/client";
import { digest, newId, randomText } from "@/lib/server/site/random";
import { type Person, PERSON_FIELDS, signedIn, type Viewer } from "./viewer";

export interface TokenView {
  id: string;
  label: string;
  createdAt: Date;
}

/** Returns the token, which is stored only as a hash and cannot be shown again. */
export async function createToken(viewer: Viewer, label: string): Promise<string> {
  const accountId = signedIn(viewer).id;
  const token = `bit_${randomText(40)}`;
  await writeSite((tx) =>
    tx.apiToken.create({ data: { id: newId(), accountId, label, hash: digest(token), createdAt: new Date() } }),
  );
  return token;
}

export async function listTokens(viewer: Viewer): Promise<TokenView[]> {
  return db().apiToken.findMany({
    where: { accountId: signedIn(viewer).id },
    select: { id: true, label: true, createdAt: true },
    orderBy: { createdAt: "desc" },
  });
}

export async function revokeToken(viewer: Viewer, id: string): Promise<void> {
  const accountId = signedIn(viewer).id;
  const { count } = await writeSite((tx) => tx.apiToken.deleteMany({ where: { id, accountId } }));
  if (count === 0) missing();
}

export async function personOfToken(token: string): Promise<Person> {
  const found = await db().apiToken.findUnique({
    where: { hash: digest(token), account: { state: "active" } },
    select: { account: { select: PERSON_FIELDS } },
  });
  if (!found) throw new Refusal("unauthenticated", "badToken");
  return found.account;
}
