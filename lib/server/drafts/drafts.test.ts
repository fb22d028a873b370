import { expect, test } from "vitest";
import { parseInput } from "@/lib/server/input";
import { openScene } from "@/lib/server/scenes/open";
import { closeSite } from "@/lib/server/site/prepare";
import { ana, bruno, gm, reader } from "@/lib/server/testing/cast";
import { roll, write } from "@/lib/server/testing/play";
import { refusal } from "@/lib/server/testing/refusals";
import { makeTable } from "@/lib/server/testing/table";
import { getComposer, postsMeanwhile } from "./composer";
import { draftInput, saveDraft } from "./drafts";

const draft = (text, more = {}) =>
  parseInput(draftInput, {
    key: "k",
    text,
    notes: "",
    speaker: "none",
    alias: "",
    audience: [],
    privateNotes: [],
    ...more,
  });
const composer = async (viewer, sceneId, quoteId?) => getComposer(viewer, await openScene(viewer, sceneId), quoteId);

test("a draft outlasts a restart with its speaker, audience and rolls, for its writer alone", async () => {
  const { sceneId, irene, tomas } = await makeTable();
  const written = draft("x".repeat(60_000), { speaker: irene, audience: [tomas] });
  await saveDraft(ana, sceneId, written, null);
  const rollId = await roll(ana, sceneId);
  await closeSite();
  expect(await composer(ana, sceneId)).toMatchObject({ draft: written, unpostedRolls: [{ id: rollId }] });
  expect(await composer(gm, sceneId)).toMatchObject({ draft: { text: "" }, unpostedRolls: [] });
  expect(await refusal(saveDraft(reader, sceneId, written, null))).toBe("forbidden notAPlayer");
});

test("posting clears the draft, and a late save does not bring it back", async () => {
  const { sceneId } = await makeTable();
  const { stamp } = await saveDraft(ana, sceneId, draft("Done"), null);
  await write(ana, sceneId, "Done", { key: "k" });
  expect(await saveDraft(ana, sceneId, draft("Done"), stamp)).toEqual({ posted: true, same: true });
  expect(await saveDraft(ana, sceneId, draft("Done, and more"), stamp)).toEqual({ posted: true, same: false });
  expect((await composer(ana, sceneId)).draft.text).toBe("");
});

test("a refused post, or another one, leaves the draft", async () => {
  const { sceneId } = await makeTable();
  await saveDraft(ana, sceneId, draft("Keep me"), null);
  await refusal(write(ana, sceneId, "Keep me", { key: "k", audience: ["nobody"] }));
  await write(ana, sceneId, "From a bot");
  expect((await composer(ana, sceneId)).draft.text).toBe("Keep me");
});

test("a save hands back what another browser wrote, but not what the writer has only typed on from", async () => {
  const { sceneId } = await makeTable();
  const save = (text, stamp) => saveDraft(ana, sceneId, draft(text), stamp);
  const { stamp } = await save("One", null);
  expect((await save("Two", stamp)).displaced).toBeNull();
  expect((await save("Two and more", stamp)).displaced).toBeNull();
  expect((await save("From the phone", stamp)).displaced).toEqual(draft("Two and more"));

  const ask = (known) => saveDraft(ana, sceneId, draft("From the desk"), known, { asksFirst: true });
  const [lost, repeated] = [await ask(stamp), await ask(stamp)];
  expect([lost.displaced, repeated.displaced]).toEqual([draft("From the phone"), draft("From the phone")]);
  expect((await ask(repeated.stamp)).displaced).toBeNull();
  expect((await composer(ana, sceneId)).draft.text).toBe("From the desk");
});

test("the writer is shown what others posted meanwhile, less secrets, unless their post is in already", async () => {
  const { sceneId } = await makeTable();
  const seen = await write(gm, sceneId);
  const missed = await write(bruno, sceneId);
  await write(bruno, sceneId, "Psst", { audience: [] });
  await write(ana, sceneId, "Mine", { key: "sent" });
  expect(await postsMeanwhile(ana, sceneId, seen, "k")).toMatchObject([{ id: missed }]);
  expect(await postsMeanwhile(ana, sceneId, seen, "sent")).toEqual([]);
});

test("a quotation comes with the audience that it allows, and not at all from a hidden post", async () => {
  const { sceneId, irene } = await makeTable();
  const secret = await write(gm, sceneId, "Psst", { audience: [irene] });
  expect((await composer(ana, sceneId, secret)).quoted).toMatchObject({ text: "Psst", audience: [irene] });
  expect((await composer(bruno, sceneId, secret)).quoted).toBeNull();
});
