import { randomUUID } from "node:crypto";
import { type Cast, makeTable } from "./accounts";

const OPENING = `The fog has come in off the salt pans, and the warehouse is only a darker patch of it. Somewhere a bell buoy keeps bad time. On the door hangs a padlock that was not there yesterday, and under it a notice:

> CLOSED BY ORDER OF THE HARBOUR MASTER

[From the far pier] **Who goes there?**`;

const ATTEMPT = `I kneel by the door and unroll the picks. [Whispering] **Watch the street.** *Please do not squeak.*
The padlock gives at once.`;

/** A campaign with one of everything in it, and the pages of its play, by who would be looking. */
export async function makeTour(cast: Cast) {
  const { gm, players } = cast;
  const [irene, tomas] = players.map(({ api }) => api);
  const synopsis = "A cargo of salt, a missing pilot, and three nights until the spring tide.";
  const { campaignId, sceneId, scenePath, ireneId, tomasId } = await makeTable(cast, { synopsis });
  const campaign = `/campaigns/${campaignId}`;
  const asIrene = { characterId: ireneId };
  const asTomas = { characterId: tomasId };

  await gm.api.write(sceneId, OPENING, { privateNotes: [{ text: "You know that voice.", audience: [ireneId] }] });
  const roll = await irene.roll(sceneId, "Pick the lock", "1o3d10+9", { ...asIrene, difficulty: 15 });
  const amended = await irene.write(sceneId, ATTEMPT, { ...asIrene, notes: "If it opens, I go in first." });
  await gm.api.post(`/posts/${amended.id}/review`, {
    revision: 1,
    verdict: "amend",
    reason: "It is a good padlock",
    text: ATTEMPT.replace("gives at once", "takes its time"),
    rolls: [{ id: roll.id, difficulty: 20 }],
  });
  const secret = await gm.api.write(sceneId, `"Not a word to him," says the pilot.`, {
    alias: "The pilot",
    audience: [ireneId],
  });
  const hidden = await gm.api.roll(sceneId, "The watchman listens", "1o3d10+4", { hidden: true, difficulty: 15 });
  await tomas.roll(sceneId, "Throw the crate", "4d6kh3+1d20+1d8+1d4", { ...asTomas, difficulty: 18 });
  const pending = await tomas.write(sceneId, `I heave a crate into the water. "Over there!" I shout.`, asTomas);
  const deleted = await tomas.write(sceneId, "Wrong scene.", asTomas);
  await tomas.call("DELETE", `/posts/${deleted.id}`);
  const call = await gm.api.post(`/scenes/${sceneId}/calls`, {
    key: randomUUID(),
    reason: "Notice the boat",
    sides: [ireneId, tomasId].map((characterId) => ({ characterId, formula: "1o3d10+6" })),
    difficulty: 18,
    secretDifficulty: true,
  });
  await tomas.roll(sceneId, "", "", { ...asTomas, callId: call.id });
  await irene.roll(sceneId, "Slip inside", "1o3d10+7", { ...asIrene, difficulty: 15 });
  const rules = await gm.api.post(`${campaign}/scenes`, { title: "How we play", kind: "rules" });
  await gm.api.write(
    rules.id,
    "# Pace\n\n- Two posts a week\n- Say when you are away\n\n| Task | Difficulty |\n|-|-|\n| Easy | 10 |",
  );
  const empty = await gm.api.post(`${campaign}/scenes`, { title: "The pilot’s house", cast: [ireneId] });
  const sheet = { firearms: 5, weapons: [{ name: "Glock 17", modes: ["semi"] }], otherSkills: [{ name: "Sailing" }] };
  await irene.call("PATCH", `/characters/${ireneId}/sheet`, { revision: 1, sheet });
  const thug = await gm.api.post(`${campaign}/characters`, { readyMade: "thug", npc: true });
  const fight = await gm.api.post(`${campaign}/scenes`, { title: "The slipway" });
  const act = (api, action, values, more = {}) =>
    api.post(`/scenes/${fight.id}/actions`, { nonce: randomUUID(), action, values, ...more });
  await act(gm.api, "startChase", { quarry: [thug.id], pursuers: [tomasId] });
  await act(gm.api, "fight.start", { party: [ireneId], foes: [thug.id] });
  await act(gm.api, "fight.initiative", {});
  await act(gm.api, "fight.free", { side: "party", free: true });
  const shot = await act(irene, "shoot", { target: thug.id }, asIrene);
  const { code } = await gm.api.post(`${campaign}/invites`, { role: "player" });

  return {
    guest: {
      welcome: "/",
      directory: "/campaigns",
      signIn: "/sign-in",
      signUp: "/sign-up",
      invitation: `/invites/${code}`,
      notFound: "/scenes/nowhere",
      scene: scenePath,
      rules: `/scenes/${rules.id}`,
      history: `/posts/${amended.id}/history`,
      ledger: `${campaign}/ledger`,
      gameRules: "/rules/d20",
      guide: "/guides/player",
    },
    player: {
      home: "/",
      inbox: "/inbox",
      account: "/account",
      campaign,
      newCharacter: `${campaign}/characters/new`,
      character: `/characters/${ireneId}`,
      scene: scenePath,
      sheet: `/characters/${ireneId}/sheet`,
      sheetHistory: `/characters/${ireneId}/history`,
      fight: `/scenes/${fight.id}`,
      edit: `/posts/${amended.id}/edit`,
    },
    gm: {
      newCampaign: "/campaigns/new",
      guide: "/guides/gm",
      campaign,
      settings: `${campaign}/settings`,
      members: `${campaign}/members`,
      scene: scenePath,
      emptyScene: `/scenes/${empty.id}`,
      sceneSettings: `${scenePath}/settings`,
      call: `${scenePath}/call`,
      queue: "/review",
      review: `/posts/${pending.id}/review`,
      rollOnPost: `/posts/${pending.id}/roll`,
      secrets: `/posts/${secret.id}/secrets`,
      roll: `/rolls/${hidden.id}`,
      fight: `/scenes/${fight.id}`,
      action: `/rolls/${shot.id}`,
    },
  };
}
