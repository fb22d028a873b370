import { db } from "@/lib/server/db/client";
import { loadReasons } from "@/lib/server/moderation/log";
import { type Person, PERSON_FIELDS } from "./viewer";

export interface Suspension {
  person: Person;
  reason: string;
}

/** For the account's owner alone. Null unless it is suspended now. */
export async function getSuspension(accountId: string): Promise<Suspension | null> {
  const person = await db().account.findFirst({ where: { id: accountId, state: "suspended" }, select: PERSON_FIELDS });
  return person && { person, reason: (await loadReasons("suspend", [accountId]))(accountId) };
}
