import type { ReactNode } from "react";
import { revokeInviteAction } from "@/app/_actions/campaigns";
import { ActionButton } from "@/components/ui/action-button";
import { Time } from "@/components/ui/time";
import type { T } from "@/messages/translate";

interface Props {
  campaignId: string;
  invite: { id: string; expiresAt: Date };
  t: T;
}

/** When an invitation ends, and a button to end it now. */
export function InviteExpiry({ campaignId, invite, t }: Props): ReactNode {
  return (
    <>
      <span className="hint grow text-sm">
        {t("members.expires")} <Time at={invite.expiresAt} t={t} />
      </span>
      <ActionButton
        action={revokeInviteAction}
        hidden={{ id: campaignId, inviteId: invite.id }}
        className="button quiet danger"
      >
        {t("common.revoke")}
      </ActionButton>
    </>
  );
}
