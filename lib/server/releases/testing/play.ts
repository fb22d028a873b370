import { vi } from "vitest";
import { DAY_MS } from "@/lib/durations";
import { changeAddress } from "@/lib/server/accounts/addresses";
import { addressInput } from "@/lib/server/accounts/inputs";
import { renameAccount } from "@/lib/server/accounts/rename";
import { startSignIn } from "@/lib/server/accounts/sign-ins";
import { createToken } from "@/lib/server/accounts/tokens";
import { applicationInput, apply } from "@/lib/server/applications/commands";
import { playSaga } from "@/lib/server/archive/testing/saga";
import { keepPlace } from "@/lib/server/book/bookmarks";
import { setFollowing, setTerms } from "@/lib/server/campaigns/commands";
import { startProgress } from "@/lib/server/downloads/progress";
import { saveDraft } from "@/lib/server/drafts/drafts";
import { createFeedKey } from "@/lib/server/feeds/keys";
import { closeRoll } from "@/lib/server/game/decide";
import { reportPost } from "@/lib/server/moderation/report";
import { createSiteInvite } from "@/lib/server/moderation/sign-ups";
import { takeDown } from "@/lib/server/moderation/take-down";
import { tune } from "@/lib/server/notifications/tuning";
import { sendSignal } from "@/lib/server/signals/signals";
import { newId } from "@/lib/server/site/random";
import { admin, ana, bruno, gm, outsider, PASSWORD } from "@/lib/server/testing/cast";
import { perform, setSheet, until } from "@/lib/server/testing/game";
import { deliver, setClock } from "@/lib/server/testing/mail";
import { CALLER } from "@/lib/server/testing/moderation";
import { answer, call, judgePost, judgeRoll, roll, rollAs, visit, write } from "@/lib/server/testing/play";
import { makeCharacter, makeTable } from "@/lib/server/testing/table";
import { goAway } from "@/lib/server/testing/turns";
import { remindTheLate } from "@/lib/server/turns/reminders";

/** Puts something in every table, through the commands that a person would use. A new table needs a line here. */
export async function playRelease() {
  const campaigns = {
    ryf: await playRyf(),
    d20: await playSaga(),
    fudge: await playFudge(),
    freeform: await playFree(),
  };
  const { campaignId, sceneId, irene, tomas } = campaigns.freeform;

  await setTerms(gm, campaignId, { pace: 7, openSeats: 1 });
  await apply(outsider, campaignId, applicationInput.parse({ name: "Olmo", message: "Room for one more?" }));
  await setFollowing(outsider, campaignId, true);
  await renameAccount(outsider.id, "Olmedo");
  await tune(bruno, campaignId, { mailMode: "digest" });
  await goAway(bruno, campaigns.fudge.campaignId, { orders: "Tomás keeps to the rear." });
  await sendSignal(ana, sceneId, { kind: "change", text: "Fewer spiders, please." });
  const rude = await write(bruno, sceneId, "Something rude", { characterId: tomas });
  await reportPost(ana, rude, { reason: "Rude" });
  await takeDown(admin, { kind: "post", subject: rude, reason: "Rude" });
  await createSiteInvite(admin, { reason: "For a friend" });
  await keepPlace(ana, await write(gm, sceneId, "The tide waits for you."));
  await visit(ana, sceneId);
  const draft = { text: "Not yet sent…", notes: "", speaker: irene, alias: "", audience: "everyone", privateNotes: [] };
  await saveDraft(ana, sceneId, { ...draft, key: newId() }, null);
  await (await startProgress(newId(), 1)).end(true);

  const address = (email) => addressInput.parse({ email, currentPassword: PASSWORD, locale: "es", timeZone: "UTC" });
  await changeAddress(ana, address("ana@example.org"), CALLER);
  await deliver();
  await changeAddress(bruno, address("bruno@example.org"), CALLER);
  setClock(Date.now() + 2 * DAY_MS);
  await remindTheLate.run();
  vi.useRealTimers();

  const signInId = await startSignIn({ name: ana.name, password: PASSWORD }, CALLER);
  const [token, feedKey] = [await createToken(ana, "Bot"), await createFeedKey(ana, campaignId)];
  return { campaigns, access: { name: ana.name, password: PASSWORD, signInId, token, feedKey, campaignId, sceneId } };
}

async function playRyf() {
  const table = await makeTable({ system: "ryf", title: "El faro", language: "es" });
  const { campaignId, sceneId, irene, tomas } = table;
  const pistol = { id: "pistol", name: "Pistola", kind: "firearm", damage: 2, range: 25, capacity: 30 };
  await setSheet(irene, { physique: 8, dexterity: 9, firearms: 6, weapons: [pistol] });
  await until(async () => {
    const shot = await perform(ana, sceneId, irene, "shoot", { target: tomas, range: "short" });
    return ["success", "critical"].includes((await rollAs(gm, shot)).results[0].outcome);
  });
  await roll(ana, sceneId, { characterId: irene, formula: "1o3d10+8", difficulty: 15, reason: "Trepar" });
  await judgePost(await write(ana, sceneId, "—¡Sube la marea! —gritó Irene.", { characterId: irene }), "approve");
  await perform(gm, sceneId, irene, "wound", { damage: "5" });
  await startFight(table, await makeCharacter(gm, campaignId, "Farero", { npc: true }));
  return table;
}

async function playFudge() {
  const table = await makeTable({ system: "fudge", title: "The Ladder", visibility: "private" });
  const { campaignId, sceneId, irene } = table;
  await closeRoll(gm, await perform(ana, sceneId, irene, "check", { score: "climb" }));
  await closeRoll(gm, await roll(ana, sceneId, { characterId: irene, formula: "4dF+1", difficulty: 1 }));
  await judgePost(await write(ana, sceneId, "She climbs.", { characterId: irene }), "return", { reason: "Say how" });
  await perform(gm, sceneId, irene, "setWounds", { scratch: 2 });
  await startFight(table, await makeCharacter(gm, campaignId, "Troll", { npc: true }));
  return table;
}

async function playFree() {
  const table = await makeTable({ system: "freeform", title: "Open Water", visibility: "unlisted" });
  const { sceneId, irene, tomas } = table;
  await judgeRoll(await roll(ana, sceneId, { formula: "5d10!>=8", difficulty: 2 }), "approve");
  await answer(ana, sceneId, await call(sceneId, [irene, tomas], { difficulty: 10 }));
  await write(ana, sceneId, "The tide turns.", { characterId: irene });
  return table;
}

async function startFight({ sceneId, irene }, foe: string) {
  await perform(gm, sceneId, null, "fight.start", { party: [irene], foes: [foe] });
  await closeRoll(gm, await perform(gm, sceneId, null, "fight.initiative"));
}
