import type { ReactNode } from "react";
import { listed, roleName, type Wording } from "@/components/campaigns/wording";
import { EVERYONE } from "@/lib/policy/audience";
import type { AudienceView } from "@/lib/server/campaigns/names";
import type { T } from "@/messages/translate";

export function describeRecipients(names: string[], gmTitle: string, t: T): string {
  return t("common.audience.only", { list: listed([...names, gmTitle], t) });
}

/** Says who can see something. Nothing at all when everyone can. */
export function AudienceLabel({ audience, ...wording }: Wording & { audience: AudienceView }): ReactNode {
  if (audience === EVERYONE) return null;
  const names = audience.map(({ name }) => name);
  return <span className="badge secret">{describeRecipients(names, roleName("gm", wording), wording.t)}</span>;
}
