import type { Page } from "@playwright/test";
import {
  composer,
  field,
  fillRoll,
  picture,
  postBox,
  postWith,
  press,
  publish,
  rollCard,
  unfold,
} from "../support/controls";
import { expect, open } from "../support/fixtures";

/** A GM's campaign and its first scene. */
export async function makeScene({ api }) {
  const campaign = await api.post("/campaigns", { title: "Sal", system: "ryf", visibility: "public", language: "en" });
  const scene = await api.post(`/campaigns/${campaign.id}/scenes`, { title: "The quay" });
  return { campaignId: campaign.id, sceneId: scene.id };
}

/** Rolls, uploads an image and posts both, from the composer. */
export async function postWithRollAndImage(page: Page, sceneId: string, image?) {
  await open(page, `/scenes/${sceneId}`);
  await unfold(page, "Roll dice");
  await fillRoll(composer(page), "Climb", "1o3d10+4");
  await press(page, "Roll");
  await expect(rollCard(page, "Climb")).toBeVisible();
  await unfold(page, "Map or handout");
  await page.getByLabel("Image, up to").setInputFiles(image ?? (await picture()));
  await field(page, "What it shows").fill("The harbour");
  await press(page, "Add the image");
  await expect(composer(page).getByAltText("The harbour")).toBeVisible();
  await publish(page, `${await postBox(page).inputValue()}\n\nUp I go.`);

  const post = postWith(page, "Up I go.");
  await expect(rollCard(post, "Climb")).toBeVisible();
  await post.getByAltText("The harbour").scrollIntoViewIfNeeded();
  await expect(post.getByAltText("The harbour")).not.toHaveJSProperty("naturalWidth", 0);
}
