import { FORMER_NAMES } from "@/lib/server/accounts/former-names";
import { db } from "@/lib/server/db/client";

/**
 * What to call accounts, posts, characters and campaigns in the administrator's lists. A post goes by its author, and
 * what belongs to a private campaign has no name. Someone who deleted their account while suspended keeps their name.
 */
export async function loadSubjectNames(ids: (string | null)[]): Promise<(id: string | null) => string | null> {
  const id = { in: ids.filter((one) => one !== null) };
  const notPrivate = { visibility: { not: "private" } };
  const named = { id: true, name: true };
  const person = { select: { ...named, state: true, formerNames: FORMER_NAMES } };
  const accounts = await db().account.findMany({ where: { id }, ...person });
  const posts = await db().post.findMany({ where: { id }, select: { id: true, author: person } });
  const people = [...accounts.map((author) => ({ id: author.id, author })), ...posts];
  const campaigns = await db().campaign.findMany({ where: { id, ...notPrivate }, select: { id: true, title: true } });
  const rows = [
    ...(await db().character.findMany({ where: { id, campaign: notPrivate }, select: named })),
    ...people.map(({ id, author: { name, state, formerNames } }) => ({
      id,
      name: state === "deleted" ? (formerNames.at(-1)?.name ?? name) : name,
    })),
    ...campaigns.map((campaign) => ({ id: campaign.id, name: campaign.title })),
  ];
  return (wanted) => rows.find((row) => row.id === wanted)?.name ?? null;
}
