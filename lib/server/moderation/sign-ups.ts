import type { z } from "zod";
import { DAY_MS } from "@/lib/durations";
import { paths } from "@/lib/paths";
import { missing } from "@/lib/refusal";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { db, type SiteInvite, writeSite } from "@/lib/server/db/client";
import { newId, randomText } from "@/lib/server/site/random";
import { publicUrl } from "@/lib/server/site/settings";
import { asAdministrator } from "./administrator";
import { signUpMode, unused } from "./admission";
import type { ReasonInput, SignUpMode, signUpsInput } from "./inputs";
import { loadReasons, logAct } from "./log";

const INVITE_LASTS_MS = 14 * DAY_MS;

export interface SiteInviteView {
  id: string;
  code: string;
  url: string;
  reason: string;
  expiresAt: Date;
}

export async function getSignUps(viewer: Viewer): Promise<{ mode: SignUpMode; invites: SiteInviteView[] }> {
  asAdministrator(viewer);
  const invites = await db().siteInvite.findMany({ where: unused(), orderBy: { expiresAt: "desc" } });
  const reasonFor = await loadReasons(
    "invite",
    invites.map(({ id }) => id),
  );
  return { mode: await signUpMode(), invites: invites.map((invite) => inviteView(invite, reasonFor(invite.id))) };
}

export async function setSignUps(viewer: Viewer, { mode, reason }: z.output<typeof signUpsInput>): Promise<void> {
  const admin = asAdministrator(viewer);
  await writeSite(async (tx) => {
    if ((await signUpMode(tx)) === mode) return;
    await tx.site.upsert({ where: { id: 1 }, create: { id: 1, signUps: mode }, update: { signUps: mode } });
    await logAct(tx, admin, `signUps.${mode}`, null, reason);
  });
}

export async function createSiteInvite(viewer: Viewer, { reason }: ReasonInput): Promise<SiteInviteView> {
  const admin = asAdministrator(viewer);
  const data = { id: newId(), code: randomText(26), expiresAt: new Date(Date.now() + INVITE_LASTS_MS) };
  return writeSite(async (tx) => {
    await logAct(tx, admin, "invite", data.id, reason);
    return inviteView(await tx.siteInvite.create({ data }), reason);
  });
}

export async function revokeSiteInvite(viewer: Viewer, id: string, { reason }: ReasonInput): Promise<void> {
  const admin = asAdministrator(viewer);
  await writeSite(async (tx) => {
    const { count } = await tx.siteInvite.updateMany({ where: { id, ...unused() }, data: { ended: true } });
    if (count === 0) missing();
    await logAct(tx, admin, "revoke", id, reason);
  });
}

function inviteView({ id, code, expiresAt }: SiteInvite, reason: string): SiteInviteView {
  return { id, code, url: publicUrl(paths.siteInvite(code)), reason, expiresAt };
}
