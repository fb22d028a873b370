import { untilAnyWrite } from "@/lib/server/db/remember";
import { countOpenReports } from "@/lib/server/moderation/reports";
import { countUnreadNotifications } from "@/lib/server/notifications/inbox";
import { countQueue } from "@/lib/server/review/queue";
import type { Person } from "./viewer";

export interface Counts {
  unread: number;
  /** Null for someone who is a GM nowhere. */
  toReview: number | null;
  /** Null for all but administrators. */
  reports: number | null;
}

/** What waits for someone, for the head of every page. */
export function countsFor(person: Person): Promise<Counts> {
  return untilAnyWrite(["counts", person.id, person.admin], async () => ({
    unread: await countUnreadNotifications(person),
    toReview: await countQueue(person),
    reports: await countOpenReports(person),
  }));
}
