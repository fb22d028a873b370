/** What a person can turn off in a campaign, with the kinds of notification in each. */
const TOPIC_KINDS = {
  mentions: ["mentioned"],
  calls: ["called", "decide", "rolled", "completed"],
  verdicts: ["submitted", "approved", "amended", "returned"],
  secrets: ["noted", "revealed"],
  edits: ["edited"],
  posts: ["posted"],
  turns: ["awaited", "late"],
  table: ["absent", "back", "applied", "paused", "resumed", "finished", "archived"],
} as const;

/** Too rare and too weighty to miss, so they belong to no topic. */
type UnmutableKind = "signal" | "handed" | "madeGm" | "accepted" | "declined" | "takenDown" | "campaignTakenDown";

export type Topic = keyof typeof TOPIC_KINDS;
export type NotificationKind = (typeof TOPIC_KINDS)[Topic][number] | UnmutableKind;

export const TOPICS = Object.keys(TOPIC_KINDS) as Topic[];

/** What someone who has chosen nothing does not hear of. */
const MUTED_AT_FIRST: Topic[] = ["posts"];

export const MAIL_MODES = ["instant", "digest", "off"] as const;
export type MailMode = (typeof MAIL_MODES)[number];

export interface Subject {
  type: "post" | "roll" | "call" | "scene" | "character" | "campaign";
  id: string;
}

export function topicOf(kind: NotificationKind): Topic | undefined {
  return TOPICS.find((topic) => TOPIC_KINDS[topic].some((one) => one === kind));
}

/** An administrator's notice, which must reach someone who can no longer see what it is about. */
export function isTakedown(kind: string): boolean {
  return kind === "takenDown" || kind === "campaignTakenDown";
}

/** News of what a post says, as against news of what was done to it. */
export function isAboutText(kind: string): boolean {
  return kind === "mentioned" || kind === "posted" || kind === "edited" || kind === "submitted";
}

export function mutedTopics(setting: { muted: string } | null | undefined): Topic[] {
  return setting ? TOPICS.filter((topic) => setting.muted.split(" ").includes(topic)) : MUTED_AT_FIRST;
}
