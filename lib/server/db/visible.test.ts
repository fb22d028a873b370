import fc from "fast-check";
import { expect, test } from "vitest";
import { storeAudience } from "@/lib/policy/audience";
import { seesCall, seesPost, seesRoll, seesScene } from "@/lib/policy/sight";
import { ana, bruno, gm, outsider } from "@/lib/server/testing/cast";
import { call, roll, write } from "@/lib/server/testing/play";
import { makeCharacter, makeScene, makeTable } from "@/lib/server/testing/table";
import { db, writeCampaign } from "./client";
import { looseRolls, visibleCalls, visiblePosts, visibleRolls, visibleScenes } from "./visible";

const { campaignId, sceneId, irene, tomas } = await makeTable();
const characterIds = [irene, tomas, await makeCharacter(ana, campaignId, "Pilar")];
const rows = [];
for (let count = 0; count < 4; count++) {
  rows.push({
    scene: await makeScene(campaignId),
    post: await write(gm, sceneId),
    roll: await roll(gm, sceneId),
    call: await call(sceneId, [irene]),
  });
}

const account = fc.constantFrom(gm.id, ana.id, bruno.id, outsider.id);
const audience = fc.oneof(fc.constant("everyone"), fc.subarray(characterIds)).map(storeAudience);
const seats = fc.record({
  accountId: fc.option(account),
  role: fc.constantFrom("gm", "player", "reader", null),
  characterIds: fc.subarray(characterIds),
});
const secrets = fc.record({
  scene: fc.record({ cast: audience }),
  post: fc.record({ audience, authorId: account, held: fc.boolean(), deleted: fc.boolean() }),
  roll: fc.record({
    audience,
    ownerId: account,
    hidden: fc.boolean(),
    postId: fc.constantFrom(null, ...rows.map(({ post }) => post)),
  }),
  call: fc.record({ audience }),
});

async function expectAgreement(model, where, sees) {
  const ids = (found) => found.map(({ id }) => id).sort();
  expect(ids(await db()[model].findMany({ where })), model).toEqual(ids((await db()[model].findMany()).filter(sees)));
}

test("the filters find exactly what the policy lets a seat see", async () => {
  const worlds = fc.tuple(...rows.map(() => secrets));
  const property = fc.asyncProperty(worlds, fc.array(seats, { minLength: 3, maxLength: 3 }), async (world, viewers) => {
    await writeCampaign(campaignId, async (tx) => {
      for (const [index, ids] of rows.entries()) {
        for (const [model, id] of Object.entries(ids)) {
          await tx[model].update({ where: { id }, data: { ...world[index][model] } });
        }
      }
    });
    const posts = await db().post.findMany();
    for (const seat of viewers) {
      const inSeenPost = ({ postId }) => posts.some((post) => post.id === postId && seesPost(seat, post));
      await expectAgreement("scene", visibleScenes(seat), (row) => seesScene(seat, row));
      await expectAgreement("post", visiblePosts(seat), (row) => seesPost(seat, row));
      await expectAgreement("roll", visibleRolls(seat), (row) => seesRoll(seat, row));
      await expectAgreement("call", visibleCalls(seat), (row) => seesCall(seat, row));
      await expectAgreement("roll", looseRolls(seat), (row) => seesRoll(seat, row) && !inSeenPost(row));
    }
  });
  await fc.assert(property, { seed: 1492, numRuns: 60 });
});
