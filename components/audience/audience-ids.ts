import { type Audience, EVERYONE } from "@/lib/policy/audience";
import type { AudienceView } from "@/lib/server/campaigns/names";

export function audienceIds(audience: AudienceView): Audience {
  return audience === EVERYONE ? EVERYONE : audience.map(({ id }) => id);
}
