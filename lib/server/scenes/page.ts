import { obstacleToWriting } from "@/lib/policy/acts";
import { isGm } from "@/lib/policy/seat";
import { seesScene } from "@/lib/policy/sight";
import type { StageView } from "@/lib/rules/game/stage-view";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { type CallView, viewCalls } from "@/lib/server/calls/views";
import { listMembers } from "@/lib/server/campaigns/members";
import { seatOf } from "@/lib/server/campaigns/table";
import { db } from "@/lib/server/db/client";
import { untilAnyWrite, untilTableChanges } from "@/lib/server/db/remember";
import { stageOf } from "@/lib/server/game/queries";
import { type PostView, viewPosts } from "@/lib/server/posts/views";
import { type RollView, viewRolls } from "@/lib/server/rolls/views";
import { signalsAt, type SignalView } from "@/lib/server/signals/signals";
import { sceneTurns, type SceneTurns } from "@/lib/server/turns/views";
import { openScene, type SceneTable } from "./open";
import { type Reading, type ReadingRequest, readingOf } from "./reading";
import { readThread, type ThreadPage } from "./thread";
import { placeView, type PlaceView } from "./views";

// No account has this id, so its seat is that of someone signed in who is no member.
const AS_READER = "reader";

export type ThreadItem = { id: string } & (
  { type: "post"; post: PostView } | { type: "roll"; roll: RollView } | { type: "call"; call: CallView }
);

export interface ScenePage extends PlaceView {
  items: ThreadItem[];
  unreadIds: string[];
  /** On the last page only. */
  stage: StageView | null;
  turns: SceneTurns | null;
  /** For a GM. */
  signals: SignalView[];
  hasEarlier: boolean;
  hasLater: boolean;
  obstacleToWriting: ReturnType<typeof obstacleToWriting>;
  /** For a GM: whose eyes they can borrow. A reader has no name. */
  eyes: { id: string; name: string | null }[];
  /** Set while a GM looks through someone else's eyes. */
  borrowed: { id: string; seesScene: boolean } | null;
}

/** `reading` is for `recordReading`, and holds places in the scene: it stays on the server. */
export async function getScenePage(
  viewer: Viewer,
  sceneId: string,
  request: ReadingRequest & { as?: string | undefined },
): Promise<{ page: ScenePage; table: SceneTable; reading: Reading | null }> {
  const own = await untilAnyWrite(["scene", sceneId, viewer?.id ?? null], () => openScene(viewer, sceneId));
  const members = isGm(own.seat)
    ? await untilTableChanges(own.campaign, ["members"], () => listMembers(viewer, own.campaign.id))
    : [];
  const players = members
    .filter(({ role }) => role === "player")
    .map(({ accountId, name }) => ({ id: accountId, name }));
  const borrowedId = isGm(own.seat) ? request.as : undefined;
  const table = borrowedId ? { ...own, seat: await seatOf(db(), own.campaign.id, borrowedId) } : own;
  const inSight = seesScene(table.seat, table.scene);
  const thread = inSight ? await readThread(table, request) : { rows: [], hasEarlier: false, hasLater: false };
  const items = await viewThread(table, thread);
  const shown = items.map((item) => [item.id, ...(item.type === "post" ? item.post.rolls.map(({ id }) => id) : [])]);
  const reading = viewer && !borrowedId ? await readingOf(table, viewer.id, thread, shown.flat(), request) : null;
  const stage = inSight && !thread.hasLater ? await stageOf(table) : null;
  const page: ScenePage = {
    ...(await placeView(table)),
    items,
    unreadIds: items
      .filter((_, index) => shown[index]?.some((id) => reading?.unreadIds.includes(id)))
      .map(({ id }) => id),
    stage,
    turns: stage && (await sceneTurns(table, stage)),
    signals: borrowedId ? [] : await signalsAt(own, own.scene.id),
    hasEarlier: thread.hasEarlier,
    hasLater: thread.hasLater,
    obstacleToWriting: obstacleToWriting(own.seat, own.scene),
    eyes: isGm(own.seat) ? [...players, { id: AS_READER, name: null }] : [],
    borrowed: borrowedId ? { id: borrowedId, seesScene: inSight } : null,
  };
  return { page, table: own, reading };
}

export async function viewThread(table: SceneTable, { rows }: ThreadPage): Promise<ThreadItem[]> {
  const posts = await viewPosts(
    table.seat,
    rows.flatMap((one) => (one.type === "post" ? [one.row] : [])),
    table.campaign,
  );
  const rolls = await viewRolls(
    table.seat,
    rows.flatMap((one) => (one.type === "roll" ? [one.row] : [])),
  );
  const calls = await viewCalls(
    table,
    rows.flatMap((one) => (one.type === "call" ? [one.row] : [])),
  );
  const items: ThreadItem[] = [
    ...posts.map((post) => ({ id: post.id, type: "post" as const, post })),
    ...rolls.map((roll) => ({ id: roll.id, type: "roll" as const, roll })),
    ...calls.map((call) => ({ id: call.id, type: "call" as const, call })),
  ];
  return rows.flatMap(({ row }) => items.find(({ id }) => id === row.id) ?? []);
}
