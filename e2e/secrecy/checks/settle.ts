import { expect } from "@playwright/test";
import type { Matrix } from "../support/matrix";

/** Has the viewer read everything, so that fetching a page no longer changes the next answer. */
export async function settle({ table, things }: Matrix, name: string) {
  if (name === "guest") return;
  const viewer = table.viewers[name];
  const inSight = (wanted: string) => things.filter(({ kind, seenBy }) => kind === wanted && seenBy.includes(name));
  // What has been read is not mailed.
  await table.postOffice.delivered(viewer);
  await viewer.act("markAllReadAction");
  for (const { id } of inSight("scene")) await viewer.fetchPayload(`/scenes/${id}`);
  // A reading is recorded after its page has been sent.
  for (const { id } of inSight("campaign")) {
    const unread = async () => (await viewer.api.get(`/campaigns/${id}`)).scenes.filter((scene) => scene.unread > 0);
    await expect.poll(unread, `what ${name} has yet to read`).toEqual([]);
  }
}
