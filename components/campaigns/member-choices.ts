import type { Choice } from "@/components/ui/fields";
import { ROLES } from "@/lib/policy/seat";
import type { MemberView } from "@/lib/server/campaigns/members";
import { roleName, type Wording } from "./wording";

export function roleChoices(wording: Wording): Choice[] {
  return ROLES.map((value) => ({ value, label: roleName(value, wording) }));
}

export function memberChoice({ accountId, name, role }: MemberView, wording: Wording): Choice {
  return { value: accountId, label: `${name} (${roleName(role, wording)})` };
}
