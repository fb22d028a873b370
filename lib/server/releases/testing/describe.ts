// What a person finds in a campaign, in terms that do not depend on how this release stores or shapes it. When a view
// changes, change this to give the same answers. A later release may add fields: older records are matched as subsets.
import { fromHtml } from "hast-util-from-html";
import sharp from "sharp";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { getCampaignOverview } from "@/lib/server/campaigns/queries";
import { getCharacter } from "@/lib/server/characters/queries";
import { db } from "@/lib/server/db/client";
import { getStage } from "@/lib/server/game/queries";
import { readImage } from "@/lib/server/images/read";
import { getHistory } from "@/lib/server/posts/history";
import { getScenePage } from "@/lib/server/scenes/page";
import { search, searchInput } from "@/lib/server/search/search";
import { getSheet, getSheetHistory } from "@/lib/server/sheets/queries";
import { translatorFor } from "@/messages";
import { said } from "@/messages/said";

const QUERIES = ["tide", "marea", "irene", "tomas", "whisper", "cli*"];

const inEnglish = (view) => said(view, translatorFor("en"));
const wordsIn = (node): string => node.value ?? node.children.map(wordsIn).join("");
const wordsOf = (html: string) => wordsIn(fromHtml(html, { fragment: true })).trim();

async function inTurn(list, describe) {
  const described = [];
  for (const one of list) described.push(await describe(one));
  return described;
}

/** It holds no id, so that an imported copy reads the same. */
export async function describeCampaign(viewer: Viewer, campaignId: string) {
  const { campaign, scenes, characters } = await getCampaignOverview(viewer, campaignId);
  const images = await db().image.findMany({ where: { campaignId }, orderBy: { createdAt: "asc" } });
  const described = {
    title: campaign.title,
    rules: campaign.rules,
    scenes: await inTurn(scenes, (scene) => describeScene(viewer, scene)),
    characters: await inTurn(characters, ({ id }) => describeCharacter(viewer, id)),
    images: await inTurn(images, ({ id }) => readImage(viewer, id).then(describeImage, () => "hidden")),
    found: await inTurn(QUERIES, async (q) => {
      const { results } = await search(viewer, campaignId, searchInput.parse({ q }));
      return { q, at: results.map(({ createdAt }) => createdAt).sort((one, other) => one - other) };
    }),
  };
  return JSON.parse(JSON.stringify(described).replace(/\b[0-9a-z]{20}\b/g, "ID"));
}

export async function describeCharacter(viewer: Viewer, id: string) {
  const { name, description, portraitId } = await getCharacter(viewer, id);
  const { own, status } = await getSheet(viewer, id);
  return {
    name,
    description,
    portrait: Boolean(portraitId),
    sheet: own?.values ?? null,
    edits: own && (await getSheetHistory(viewer, id)).filter(({ type }) => type === "edit").length,
    meters: status && inEnglish(status).meters.map(({ value }) => value),
    conditions: status?.conditions.length ?? null,
  };
}

async function describeScene(viewer: Viewer, { id, title }) {
  const { items, hasEarlier, hasLater } = (await getScenePage(viewer, id, {})).page;
  if (hasEarlier || hasLater) throw new Error(`${title} no longer fits on a page`);
  const { panels, waitingOn } = inEnglish(await getStage(viewer, id));
  return {
    title,
    thread: await inTurn(items, ({ post, roll, call }) => {
      if (call) return { call: call.reason, difficulty: call.difficulty, opposed: call.opposed, closed: call.closed };
      return post ? describePost(viewer, post) : describeRoll(roll);
    }),
    stage: {
      rows: panels.map(({ rows }) => rows.map(({ name, current }) => ({ name, current }))),
      waitingOn: waitingOn.length,
    },
  };
}

async function describePost(viewer: Viewer, post) {
  const history = post.hasHistory && !post.takenDown ? await getHistory(viewer, post.id) : [];
  return {
    post: wordsOf(post.html),
    notes: wordsOf(post.notesHtml),
    author: post.authorName,
    speaker: post.speaker.name ?? post.speaker.kind,
    at: post.createdAt,
    status: post.status,
    returnNote: post.returnNote,
    revisions: history.map(describeRevision),
    privateNotes: await inTurn(post.privateNotes, async ({ id, authorName, html }) => ({
      author: authorName,
      text: wordsOf(html),
      revisions: (await getHistory(viewer, post.id, { noteId: id })).map(describeRevision),
    })),
    rolls: post.rolls.map(describeRoll),
  };
}

function describeRevision({ kind, editorName, reason, sealed, changes }) {
  return {
    kind,
    editor: editorName,
    reason,
    sealed,
    text: changes?.text.flatMap(({ kind, text }) => (kind === "removed" ? [] : [text])).join("") ?? null,
  };
}

function describeRoll(roll) {
  return {
    roll: roll.action?.id ?? roll.reason,
    by: roll.rollerName,
    faces: roll.rolled?.faces ?? null,
    difficulty: roll.difficulty,
    results: roll.results.map(({ total, outcome }) => ({ total, outcome })),
    steps: roll.action?.steps.map(({ total }) => total) ?? null,
    status: roll.status,
    hidden: roll.hidden,
    paused: roll.pause !== null,
    amendments: roll.amendments.map(({ reason }) => reason),
  };
}

async function describeImage(webp: Uint8Array) {
  const { info } = await sharp(webp).raw().toBuffer({ resolveWithObject: true });
  return `${info.width}×${info.height}`;
}
