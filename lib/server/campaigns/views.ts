import type { Locale } from "@/lib/locales";
import type { Dialogue, HintKind } from "@/lib/narration/style";
import type { Role } from "@/lib/policy/seat";
import type { Visibility } from "@/lib/policy/sight";
import type { CampaignState } from "@/lib/policy/state";
import type { Rating } from "@/lib/ratings";
import type { Rules } from "@/lib/rules/resolve";
import { rulesOf } from "./conventions";
import type { Table } from "./table";

export interface CampaignView {
  id: string;
  ledgerId: string;
  title: string;
  synopsis: string;
  visibility: Visibility;
  language: Locale;
  /** Empty when the table uses the usual one. */
  gmTitle: string;
  houseStyle: string;
  dialogue: Dialogue;
  guess: boolean;
  hints: HintKind[];
  holdPosts: boolean;
  sheetsLocked: boolean;
  rules: Rules;
  sample: boolean;
  state: CampaignState;
  takenDown: boolean;
  /** Posts a week. */
  pace: number | null;
  openSeats: number;
  rating: Rating | null;
  limits: string;
  /** The viewer's own. */
  role: Role | null;
}

export function campaignView({ campaign, seat }: Table): CampaignView {
  return {
    id: campaign.id,
    ledgerId: campaign.ledgerId,
    title: campaign.title,
    synopsis: campaign.synopsis,
    visibility: campaign.visibility as Visibility,
    language: campaign.language as Locale,
    gmTitle: campaign.gmTitle,
    houseStyle: campaign.houseStyle,
    dialogue: campaign.dialogue as Dialogue,
    guess: campaign.guess,
    hints: campaign.hints.split(" ").filter(Boolean) as HintKind[],
    holdPosts: campaign.holdPosts,
    sheetsLocked: campaign.sheetsLocked,
    rules: rulesOf(campaign),
    sample: campaign.sample,
    state: campaign.state as CampaignState,
    takenDown: campaign.takenDown,
    pace: campaign.pace,
    openSeats: campaign.openSeats,
    rating: (campaign.rating || null) as Rating | null,
    limits: campaign.limits,
    role: seat.role,
  };
}
