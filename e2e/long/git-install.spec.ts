import { pathToFileURL } from "node:url";
import { makeScene, postWithRollAndImage } from "../install/play";
import { npm, Project } from "../install/project";
import { makeAccount } from "../support/accounts";
import { test } from "../support/fixtures";
import { CHECKOUT } from "../support/site";

test("`npm install` of the last commit, by its git URL, gives a site to play on", async ({ visit }) => {
  const project = new Project();
  const site = project.site();
  try {
    await npm(project.folder, "install", `git+${pathToFileURL(CHECKOUT)}`);
    await site.start();
    const gm = await makeAccount(site, "gm");
    const { sceneId } = await makeScene(gm);
    await postWithRollAndImage(await visit(gm, "/", { baseURL: site.url }), sceneId);
  } finally {
    await site.remove();
    project.remove();
  }
});
