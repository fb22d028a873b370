import { expect, type Locator, type Page } from "@playwright/test";
import sharp from "sharp";

export const button = (within: Page | Locator, name: string) => within.getByRole("button", { name, exact: true });
export const press = (within: Page | Locator, name: string) => button(within, name).click();
export const field = (within: Page | Locator, label: string) => within.getByLabel(label, { exact: true });
export const unfold = (within: Page | Locator, summary: string) =>
  within.locator("summary", { hasText: summary }).click();

export const postBox = (page: Page) => field(page, "Your post");
export const composer = (page: Page) => page.getByRole("form", { name: "Write a post" });
export const postWith = (page: Page, text: string) => page.getByRole("article").filter({ hasText: text });
export const rollCard = (within: Page | Locator, reason: string) =>
  within.getByRole("group", { name: `Roll: ${reason}`, exact: true });
export const facesOn = async (card: Locator) => (await card.locator(".die").allTextContents()).map(Number);

export async function publish(page: Page, text: string) {
  await postBox(page).fill(text);
  await press(page, "Post");
  await expect(postBox(page)).toHaveValue("");
}

/** Ticks characters as the recipients of the composer's post. */
export async function address(page: Page, ...names: string[]) {
  await unfold(page, "Recipients:");
  for (const name of names) await field(page.getByRole("group", { name: "Recipients", exact: true }), name).check();
}

export async function fillRoll(within: Page | Locator, reason: string, formula: string, difficulty = "") {
  await field(within, "What the roll is for").fill(reason);
  if (!(await field(within, "Formula").isVisible())) await unfold(within, "Type a formula");
  await field(within, "Formula").fill(formula);
  await field(within, "Difficulty").fill(difficulty);
}

/** The error stands beside its own field, where a screen reader finds it too. */
export async function expectError(control: Locator, message: RegExp) {
  await expect(control).toHaveAttribute("aria-invalid", "true");
  await expect(control).toHaveAccessibleDescription(message);
}

export async function picture(width = 600, height = 400) {
  const buffer = await sharp({ create: { width, height, channels: 3, background: "#1b4a6b" } })
    .png()
    .toBuffer();
  return { name: "picture.png", mimeType: "image/png", buffer };
}
