import { databaseFile } from "@/lib/server/db/client";
import { newAuthor } from "./seed";
import { withServer } from "./site";

export interface ServedSite {
  url: string;
  databaseFile: string;
  /** A public campaign, with one scene. */
  campaignId: string;
  sceneId: string;
  /** Posts to the API as its GM. */
  post(path: string, body: object): Promise<{ id: string }>;
}

/** A server with one empty campaign, for as long as `measure` takes. */
export function withServedSite<T>(measure: (site: ServedSite) => Promise<T>): Promise<T> {
  return withServer(async ({ url }) => {
    const headers = { authorization: `Bearer ${(await newAuthor()).token}` };
    async function post(path: string, body: object): Promise<{ id: string }> {
      const answer = await fetch(`${url}/api/v1${path}`, { method: "POST", headers, body: JSON.stringify(body) });
      if (!answer.ok) throw new Error(`${path}: ${await answer.text()}`);
      return answer.json();
    }
    const campaign = await post("/campaigns", { title: "Bench", system: "freeform", visibility: "public" });
    const scene = await post(`/campaigns/${campaign.id}/scenes`, { title: "Bench" });
    return measure({ url, databaseFile: databaseFile(), campaignId: campaign.id, sceneId: scene.id, post });
  });
}
