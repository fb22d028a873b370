import type { Link } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import type { Role } from "@/lib/policy/seat";
import type { CampaignView } from "@/lib/server/campaigns/views";
import type { CharacterView } from "@/lib/server/characters/queries";
import type { PlaceView } from "@/lib/server/scenes/views";
import type { T } from "@/messages/translate";

/** What most components need to word things as the table does. */
export interface Wording {
  campaign: CampaignView;
  t: T;
}

export function roleName(role: Role, { campaign, t }: Wording): string {
  return (role === "gm" && campaign.gmTitle) || t(`common.roles.${role}`);
}

export function listed(names: string[], t: T): string {
  return new Intl.ListFormat(t("common.locale")).format(names);
}

export function campaignTrail(campaign: CampaignView): Link[] {
  return [{ href: paths.campaign(campaign.id), label: campaign.title }];
}

export function characterTrail({ campaign, id, name }: CharacterView): Link[] {
  return [...campaignTrail(campaign), { href: paths.character(id), label: name }];
}

/** With an item, the scene opens at it. */
export function sceneTrail({ campaign, scene }: PlaceView, itemId?: string): Link[] {
  return [
    ...campaignTrail(campaign),
    { href: itemId ? paths.inScene(scene.id, itemId) : paths.scene(scene.id), label: scene.title },
  ];
}
