import { FORMER_NAMES } from "@/lib/server/accounts/former-names";
import type { Person } from "@/lib/server/accounts/viewer";
import { db } from "@/lib/server/db/client";
import { listOwnTakedowns } from "@/lib/server/moderation/takedowns";

/** All that belongs to the account and to no one campaign's story. Nothing in it would let anyone sign in. */
export async function accountRecord(person: Person): Promise<object> {
  const accountId = person.id;
  const own = { where: { accountId }, omit: { accountId: true } } as const;
  const drafts = await db().draft.findMany(own);
  const applications = await db().application.findMany(own);
  return {
    ...(await db().account.findUniqueOrThrow({
      where: { id: accountId },
      omit: { passwordHash: true, nameKey: true, sample: true },
    })),
    formerNames: (await db().formerName.findMany({ where: { accountId }, ...FORMER_NAMES })).map(({ name }) => name),
    tokens: await db().apiToken.findMany({ where: { accountId }, select: { label: true, createdAt: true } }),
    memberships: await db().membership.findMany(own),
    following: await db().follow.findMany(own),
    notificationSettings: await db().notificationSetting.findMany(own),
    absences: await db().absence.findMany(own),
    bookmarks: await db().bookmark.findMany(own),
    applications: applications.map((one) => ({ ...one, sheet: JSON.parse(one.sheet) as unknown })),
    drafts: drafts.map(({ sceneId, content }) => ({ sceneId, ...(JSON.parse(content) as object) })),
    reports: await db().report.findMany({
      where: { reporterId: accountId },
      select: { postId: true, reason: true, createdAt: true },
    }),
    takenDown: await listOwnTakedowns(person),
  };
}
