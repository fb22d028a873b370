import { isGm, plays } from "@/lib/policy/seat";
import { seatsOnOffer } from "@/lib/policy/state";
import { missing } from "@/lib/refusal";
import type { Values } from "@/lib/rules/fields/field";
import { worldOf } from "@/lib/rules/game/fold";
import { projectFigure } from "@/lib/rules/game/project";
import type { SheetPanel, Warning } from "@/lib/rules/sheets/contract";
import { namedWarnings } from "@/lib/rules/sheets/sheet";
import { signedIn, type Viewer } from "@/lib/server/accounts/viewer";
import { rulesOf } from "@/lib/server/campaigns/conventions";
import { loadNames } from "@/lib/server/campaigns/names";
import { openCampaign, type Table } from "@/lib/server/campaigns/table";
import { type Application, db } from "@/lib/server/db/client";
import { figureIn } from "@/lib/server/game/world";
import { openApplication } from "./commands";

const MOST_OPEN = 100;
const MOST_SETTLED = 20;

export interface ApplicationView {
  id: string;
  applicantName: string;
  message: string;
  name: string;
  description: string;
  sheet: Values;
  panels: SheetPanel[];
  /** Where the sheet breaks the game's rules for making a character. */
  warnings: Warning[];
  state: "open" | "accepted" | "declined" | "withdrawn";
  reply: string;
  revision: number;
  createdAt: Date;
}

/** What a campaign's page says of applications. */
export interface RecruitmentView {
  /** Those that wait for an answer: all of them for a GM, and otherwise the viewer's own. */
  waiting: number;
  hasApplied: boolean;
  canApply: boolean;
}

export async function recruitmentOf(table: Table): Promise<RecruitmentView> {
  const { campaign, seat } = table;
  const states = seat.accountId
    ? await db().application.groupBy({ by: ["state"], where: inSight(table), _count: true })
    : [];
  const waiting = states.find(({ state }) => state === "open")?._count ?? 0;
  return {
    waiting,
    hasApplied: !isGm(seat) && states.length > 0,
    canApply: !plays(seat) && waiting === 0 && seatsOnOffer(campaign) > 0,
  };
}

/** Everyone's for a GM, and otherwise the viewer's own: the open ones oldest first, then the latest settled. */
export async function listApplications(viewer: Viewer, campaignId: string): Promise<ApplicationView[]> {
  const table = await openCampaign(signedIn(viewer), campaignId);
  const open = await db().application.findMany({
    where: { ...inSight(table), state: "open" },
    orderBy: { createdAt: "asc" },
    take: MOST_OPEN,
  });
  const settled = await db().application.findMany({
    where: { ...inSight(table), state: { not: "open" } },
    orderBy: { createdAt: "desc" },
    take: MOST_SETTLED,
  });
  return viewApplications(table, [...open, ...settled]);
}

export async function getApplication(viewer: Viewer, id: string): Promise<ApplicationView> {
  const { application, ...table } = await openApplication(viewer, id);
  return (await viewApplications(table, [application]))[0] ?? missing();
}

function inSight({ campaign, seat }: Table): { campaignId: string; accountId?: string } {
  return { campaignId: campaign.id, ...(!isGm(seat) && { accountId: seat.accountId ?? "" }) };
}

async function viewApplications({ campaign }: Table, applications: Application[]): Promise<ApplicationView[]> {
  const names = await loadNames([{ accountIds: applications.map(({ accountId }) => accountId) }]);
  return applications.map(({ id, accountId, characterName: name, ...application }) => {
    const character = { id, name, npc: false, ownerId: accountId, accepted: true };
    const world = worldOf(rulesOf(campaign), [{ ...character, sheet: JSON.parse(application.sheet) as Values }], []);
    const figure = figureIn(world, id);
    return {
      id,
      applicantName: names.account(accountId),
      message: application.message,
      name,
      description: application.description,
      sheet: figure.sheet,
      panels: projectFigure(world, figure, { gm: false, plays: [id] }).panels,
      warnings: namedWarnings(world.rules, figure.sheet),
      state: application.state as ApplicationView["state"],
      reply: application.reply,
      revision: application.revision,
      createdAt: application.createdAt,
    };
  });
}
