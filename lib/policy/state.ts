export const CAMPAIGN_STATES = ["playing", "paused", "finished", "archived"] as const;
export type CampaignState = (typeof CAMPAIGN_STATES)[number];

/** Why play is not going on. Each is also the code of the refusal that says so. */
export type Halt = "campaignPaused" | "campaignFinished" | "campaignArchived" | "campaignTakenDown";

const HALTS: Record<CampaignState, Halt | null> = {
  playing: null,
  paused: "campaignPaused",
  finished: "campaignFinished",
  archived: "campaignArchived",
};

export function haltOf(campaign: { state: string; takenDown: boolean }): Halt | null {
  return campaign.takenDown ? "campaignTakenDown" : HALTS[campaign.state as CampaignState];
}

/** Nothing in the campaign can be written or changed, by anyone. */
export function freezes(halt: Halt | null | undefined): halt is "campaignArchived" | "campaignTakenDown" {
  return halt === "campaignArchived" || halt === "campaignTakenDown";
}

/** Those in which a story has a future to join. */
export const RECRUITING_STATES: string[] = ["playing", "paused"] satisfies CampaignState[];

export function seatsOnOffer(campaign: { state: string; takenDown: boolean; openSeats: number }): number {
  return RECRUITING_STATES.includes(campaign.state) && !campaign.takenDown ? campaign.openSeats : 0;
}
