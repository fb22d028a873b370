import type { RollView } from "@/lib/server/rolls/views";
import { type Player, type SampleCast, SampleTable, succeeds } from "./sample-table";

interface Parts {
  table: SampleTable;
  captain: Player;
  gaspar: Player;
  officer: Player;
  deckhands: Player;
}

/** The English sample: a bluff, a story change, and a boarding with mooks and action points, under NOSOLOd20. */
export async function playPirates(cast: SampleCast): Promise<string> {
  const table = await SampleTable.open(cast, {
    title: "The Governor’s Oranges",
    system: "d20",
    language: "en",
    synopsis:
      "Every spring a packet sails for Port Amity with forty crates of oranges for the governor’s table. This year she rides a foot too low in the water, and the crew of the Magpie would like to know why.",
  });
  const parts = {
    table,
    captain: await table.character(cast.players[0], { readyMade: "captain" }),
    gaspar: await table.character(cast.players[1], { readyMade: "duellist" }),
    officer: await table.character(cast.gm, {
      readyMade: "officer",
      description: "Twenty-four, thorough, and on his first command.",
    }),
    deckhands: await table.character(cast.gm, {
      readyMade: "deckhands",
      description: "They signed on to carry fruit.",
    }),
  };
  await falseColours(parts);
  await boarding(parts);

  await table.scene("The galley", { kind: "offtopic" });
  await table.post(
    table.narrator,
    "For anything out of character. I post most evenings, and two or three posts a week from each of you will keep us moving.",
  );
  return table.campaignId;
}

async function falseColours({ table, captain, gaspar, officer }: Parts): Promise<void> {
  await table.scene("False colours");
  await table.post(
    table.narrator,
    "The wind dies at noon and leaves both ships a cable apart on a sea like hammered tin. You can smell the oranges from here. You can also count six gunports, which is five more than fruit requires.",
  );
  await table.post(officer, "[Through a trumpet] “What ship is that, and why is half her crew lying down?”");

  const bluff = await table.settle(
    captain,
    await table.act(captain, "check", { score: "bluff", difficulty: 15, reason: "Fever aboard" }),
  );
  const pitch =
    "I hang over the rail with flour on my cheeks and a wet rag round my head.\n\n“The Saint Brigid, out of water and full of fever,” I call. “Send us one cask and we will trouble you no further.”\n\n";
  const post = await table.post(
    captain,
    pitch +
      (succeeds(bluff)
        ? "*He is lowering the trumpet. Bless the boy, he has a conscience.*"
        : "*He is looking at my boots. Nobody dying has boots this good.*"),
  );
  await table.review(post, { verdict: "approve" });

  await table.act(gaspar, "storyChange", { reason: "The packet has a line trailing over her stern" });
  const swim = await table.post(
    gaspar,
    "While every eye is on the captain I go over the far side with a knife in my teeth. Some idle soul aboard the packet has been fishing, and has left a line down for me.",
    {
      notes: "Spending a point on that line, if you will allow it.",
    },
  );
  await table.review(swim, { verdict: "approve" });
  await table.post(
    table.narrator,
    "The current does the rest. Yard by yard the two hulls drift together, until the rigging touches with a sound like a throat being cleared.",
    {
      privateNotes: [
        {
          audience: [gaspar.characterId],
          text: "Through the stern window you see an open crate. There is one layer of oranges, and under it, muskets.",
        },
      ],
    },
  );
}

async function boarding({ table, captain, gaspar, officer, deckhands }: Parts): Promise<void> {
  await table.scene("Boarders away");
  const sides = {
    party: [captain.characterId, gaspar.characterId],
    foes: [officer.characterId, deckhands.characterId],
  };
  await table.act(table.narrator, "fight.start", sides);
  await table.settle(table.narrator, await table.act(table.narrator, "fight.initiative"));
  await table.act(table.narrator, "fight.free", { side: "party", free: true });
  await table.post(
    table.narrator,
    "Thirty invalids rise from the Magpie’s deck, cured. The lieutenant drops his trumpet and draws; six deckhands snatch up whatever is nearest and stand between you and the hatch.",
  );

  const sweep = await table.act(gaspar, "turn", { action: "attack", target: deckhands.characterId, mooks: 2 });
  const fell = succeeds(await table.settle(gaspar, sweep));
  const entrance = await table.post(
    gaspar,
    `I come over the taffrail dripping, take hold of the spanker sheet and leave the deck altogether.\n\n[In Spanish] **With your permission, gentlemen!**\n\n${fell ? "Two of them grant it, backwards, over the side." : "They duck, which I consider ill-bred, and I land among the hen coops."}`,
  );
  await table.act(
    table.narrator,
    "awardPoints",
    { figures: [gaspar.characterId], reason: "That entrance" },
    { postId: entrance },
  );

  const cut = await table.act(captain, "turn", { action: "charge", target: officer.characterId });
  const lands = succeeds(await table.settle(captain, cut, wantsPoint(cut) ? "spend" : "stand"));
  await table.post(
    captain,
    `I tear off the rag and run the length of the plank.\n\n“I feel much better, Lieutenant, thank you for asking.”\n\n${lands ? "My cutlass finds the gap under his guard, and his new coat will never be the same." : "He parries by the book. *It is, annoyingly, a good book.*"}`,
  );
}

/** A player cannot see the foe's Defence, and goes by the look of the total. */
function wantsPoint({ results: [result] }: RollView): boolean {
  return result !== undefined && result.total >= 11 && result.total < 16;
}
