import { MINUTE_MS } from "@/lib/durations";
import type { Locale } from "@/lib/locales";
import { conflict } from "@/lib/refusal";
import { createAccount, findAccount } from "@/lib/server/accounts/accounts";
import { generatePassword, replacePassword } from "@/lib/server/accounts/passwords";
import type { Person, Viewer } from "@/lib/server/accounts/viewer";
import { db, writeSite } from "@/lib/server/db/client";
import { acceptInvite, createInvite } from "@/lib/server/invites/invites";
import { addToCount } from "@/lib/server/site/throttle";
import { playPirates } from "./pirates";
import type { SampleCast } from "./sample-table";
import { playThriller } from "./thriller";

const SAMPLES: Record<Locale, { names: [string, string, string]; play(cast: SampleCast): Promise<string> }> = {
  es: { names: ["ejemplo-director", "ejemplo-jugador-1", "ejemplo-jugador-2"], play: playThriller },
  en: { names: ["sample-gm", "sample-player-1", "sample-player-2"], play: playPirates },
};

export interface Samples {
  campaigns: { id: string; title: string }[];
  signIns: { name: string; password: string }[];
}

export async function isEmptySite(): Promise<boolean> {
  return !(await db().campaign.findFirst({ select: { id: true } }));
}

let adding: Promise<void> | undefined;

/** Anyone may, since it only adds something to read. Someone signed in joins the samples as a GM, to try them out. */
export function addSamplesToEmptySite(viewer: Viewer): Promise<void> {
  // A second click waits for the first.
  return (adding ??= (async () => {
    if (!(await isEmptySite()) || !(await claimAdding())) conflict("siteNotEmpty");
    await playSamples(viewer);
  })().finally(() => (adding = undefined)));
}

/** Another process may have had the same click, and made no campaign yet. */
async function claimAdding(): Promise<boolean> {
  return (await writeSite((tx) => addToCount(tx, ["samples"], 1, Date.now() + MINUTE_MS))).count === 1;
}

/** Adds the samples unless they are there, and gives their accounts new passwords. */
export async function addSamples(): Promise<Samples> {
  if ((await db().account.count({ where: { sample: true } })) === 0) await playSamples(null);
  const signIns = [];
  const where = { sample: true, state: "active" };
  for (const { id, name } of await db().account.findMany({ where, orderBy: { createdAt: "asc" } })) {
    const password = generatePassword();
    await replacePassword(id, password, []);
    signIns.push({ name, password });
  }
  const campaigns = await db().campaign.findMany({
    where: { sample: true },
    select: { id: true, title: true },
    orderBy: { createdAt: "asc" },
  });
  return { campaigns, signIns };
}

async function playSamples(guestGm: Viewer): Promise<void> {
  for (const { names, play } of Object.values(SAMPLES)) {
    const gm = await sampleAccount(names[0]);
    const campaignId = await play({ gm, players: [await sampleAccount(names[1]), await sampleAccount(names[2])] });
    if (guestGm) await acceptInvite(guestGm, (await createInvite(gm, campaignId, { role: "gm", days: 1 })).code);
  }
}

async function sampleAccount(name: string): Promise<Person> {
  if (await findAccount(name)) return sampleAccount(`${name}x`);
  return createAccount({ name, password: generatePassword(), sample: true });
}
