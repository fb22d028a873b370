import type { ReactNode } from "react";
import { removeMemberAction } from "@/app/_actions/campaigns";
import { ConfirmedButton } from "@/components/ui/action-button";
import type { Wording } from "./wording";

export function Leave({ campaign: { id }, t }: Wording): ReactNode {
  return (
    <ConfirmedButton
      action={removeMemberAction}
      hidden={{ id }}
      summary={t("members.leave")}
      warning={t("members.leaveWarning")}
    >
      {t("members.leaveConfirm")}
    </ConfirmedButton>
  );
}
