import fc from "fast-check";
import { expect } from "vitest";
import { readQuery } from "@/lib/search/query";
import { deletePost } from "@/lib/server/posts/revise";
import { search, searchInput } from "@/lib/server/search/search";
import { ana, gm } from "@/lib/server/testing/cast";
import { write } from "@/lib/server/testing/play";
import { makeTable } from "@/lib/server/testing/table";
import { anyCharacter, soup } from "./testing/damage";
import { fuzz, property } from "./testing/fuzz";

const { campaignId, sceneId } = await makeTable();
const open = await write(gm, sceneId, "—El ñandú y la sal —dijo. AND not 龍 🎲");
await write(gm, sceneId, "El albatros y la sal", { audience: [] });

const find = async (q) => (await search(ana, campaignId, searchInput.parse({ q }))).results;
const PIECES =
  `sal ÑANDU el albatros a 龍 🎲 " " « » * * ( ) - + ^ : & | ! ' \\ % _ AND OR NOT NEAR <-> § ¤ ¶ ¶everyone`.split(" ");

fuzz(
  {
    "any text is a query, and finds no secret": property(soup([...PIECES, " ", " ", " "], 10), async (q) => {
      const results = await find(q);
      for (const { postId } of results) expect(postId).toBe(open);
      return results.length > 0 ? "found" : "not found";
    }),

    "a post is found by its own words, which its excerpt marks": property(
      fc.array(
        anyCharacter.filter((character) => /[^\0-/:-@[-`{-~]/.test(character)),
        { maxLength: 8 },
      ),
      async (characters) => {
        const text = `a${characters.join("")}`;
        const postId = await write(gm, sceneId, text);
        const result = (await find(text)).find((one) => one.postId === postId);
        await deletePost(gm, postId);
        expect(
          result?.excerpt.some(({ match }) => match),
          JSON.stringify(readQuery(text)),
        ).toBe(true);
      },
    ),
  },
  50,
);
