import { randomUUID } from "node:crypto";
import type { Table } from "../support/table";
import { thing, value } from "../support/things";
import { AUTHOR_AND_GM, GM } from "../viewers";
import { SCENE, type Secret } from "./secret";

const SHEET = ["/characters/[id]", "GET /characters/{id}", "GET /characters/[id]/sheet.json"];
const STAGE = [...SCENE, "GET /scenes/{id}/stage"];

function act(table: Table, name: string, sceneId: string, action: string, values = {}, characterId = null) {
  return table.viewers[name].api.post(`/scenes/${sceneId}/actions`, {
    nonce: randomUUID(),
    action,
    values,
    characterId,
  });
}

function makeFoe(table: Table, name: string, sheet: object) {
  return table.asGm(`/campaigns/${table.campaignId}/characters`, { name, npc: true, sheet });
}

async function editSheet(table: Table, id: string, sheet: object) {
  const { api } = table.viewers.gm;
  await api.call("PATCH", `/characters/${id}/sheet`, {
    revision: (await api.get(`/characters/${id}`)).revision,
    sheet,
  });
}

/** A scene of its own, in which the author has attacked the foe. */
async function stageFight(table: Table, foe: { id: string }) {
  const scene = await table.scene("The deck");
  const [author] = table.to("author");
  await act(table, "gm", scene.id, "fight.start", { party: [author], foes: [foe.id] });
  await act(table, "gm", scene.id, "fight.initiative");
  await act(table, "gm", scene.id, "fight.free", { side: "party", free: true });
  const attack = await act(
    table,
    "author",
    scene.id,
    "turn",
    { action: "attack", target: foe.id, endTurn: false },
    author,
  );
  return [thing("scene", scene), thing("roll", { ...attack, sceneId: scene.id })];
}

export const gameSecrets: Secret[] = [
  {
    name: "the private side of a sheet",
    knownTo: AUTHOR_AND_GM,
    words: { gear: [...SHEET, "/characters/[id]/history"] },
    async plant(table, { gear }) {
      await editSheet(table, table.viewers.author.characterId, { gear, strength: 17 });
    },
  },
  {
    name: "a foe's numbers, and a hidden foe",
    knownTo: GM,
    words: { gear: [], lurker: STAGE },
    async stage(table, { gear }) {
      const foe = await makeFoe(table, "Marine", { gear, hitPoints: 200, constitution: 30 });
      return [...(await stageFight(table, foe)), value(foe.id)];
    },
    // Numbers on a sheet are too small to be told from others, so they are changed, and nobody may notice.
    async plant(table, { lurker }, [scene, , foe]) {
      await editSheet(table, foe.id, { defence: 31, hitPoints: 300, reduction: 7, initiative: 9 });
      const hidden = await makeFoe(table, lurker, {});
      await act(table, "gm", scene.id, "fight.add", { hidden: [hidden.id] });
      const roll = await act(table, "gm", scene.id, "check", { reaction: true }, hidden.id);
      return [value(hidden.id), value(roll.id)];
    },
  },
  {
    name: "the weapons of a foe who is offered an attack of opportunity",
    knownTo: GM,
    words: { weapon: [] },
    async stage(table, { weapon }) {
      const foe = await makeFoe(table, "Bosun", { attacks: [{ name: weapon }], hitPoints: 200, constitution: 30 });
      const [scene] = await stageFight(table, foe);
      await act(table, "author", scene.id, "turn", { action: "move" }, table.to("author")[0]);
      return [scene];
    },
  },
  {
    name: "the outcome of a roll that waits for an action point",
    knownTo: GM,
    numbers: { difficulty: SCENE },
    async stage(table, { difficulty }) {
      const { id: sceneId } = await table.scene("The mast");
      await editSheet(table, table.viewers.recipient.characterId, { actionPoints: 1 });
      const roll = await table.answer(
        "recipient",
        await table.call(["recipient"], "Hold on", { sceneId, difficulty, secretDifficulty: true }),
      );
      return [thing("scene", { id: sceneId }), thing("openRoll", roll, { owner: "recipient" })];
    },
  },
];
