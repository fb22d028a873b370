import type { AudienceView } from "@/lib/server/campaigns/names";
import type { CampaignView } from "@/lib/server/campaigns/views";
import type { Speaker } from "@/lib/server/posts/speaker";
import type { RollView } from "@/lib/server/rolls/views";
import type { T } from "@/messages/translate";

/** How a file words things, which is how the pages do. */
export interface Words {
  t: T;
  person(name: string): string;
  authors(names: string[]): string;
  speaker(speaker: Speaker): string;
  /** Empty when it is everyone. */
  audience(audience: AudienceView): string;
  /** A title, and then a line for each throw. */
  roll(roll: RollView): string[];
}

export type WordsFor = (campaign: CampaignView) => Words;
