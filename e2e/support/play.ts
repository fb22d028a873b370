import type { Locator, Page } from "@playwright/test";
import { expect } from "./fixtures";

type Choice = string | boolean | string[];

/** Opens the composer's action panel at an action, with its fields set by their labels. */
export async function chooseAction(page: Page, action: string, fields: Record<string, Choice> = {}, actor?: string) {
  const panel = page.getByRole("group", { name: "Act from the sheet" });
  if (!(await panel.isVisible())) await page.getByText(/^(Act from the sheet|Fights, chases and sheets)$/).click();
  if (actor) await panel.getByLabel("Who acts").selectOption({ label: actor });
  await panel.getByLabel("Action", { exact: true }).selectOption({ label: action });
  for (const [label, choice] of Object.entries(fields)) await choose(panel, label, choice);
  await expect(panel.locator(".forecast")).toHaveAttribute("aria-busy", "false");
  return panel;
}

async function choose(panel: Locator, label: string, choice: Choice) {
  if (Array.isArray(choice)) {
    for (const box of await panel.getByRole("group", { name: label, exact: true }).locator("label").all()) {
      await box.locator("input").setChecked(choice.includes(await box.innerText()));
    }
    return;
  }
  const field = panel.getByLabel(label, { exact: true });
  await field.waitFor({ state: "attached" });
  if (!(await field.isVisible())) await panel.getByText("More options").click();
  if (typeof choice === "boolean") await field.setChecked(choice);
  else if (await field.evaluate((element) => element.tagName === "SELECT")) await field.selectOption({ label: choice });
  else await field.fill(choice);
}

export async function doAction(page: Page, action: string, fields: Record<string, Choice> = {}, actor?: string) {
  const panel = await chooseAction(page, action, fields, actor);
  await panel.getByRole("button", { name: "Do it" }).click();
  await expect(panel).toBeHidden();
}

export const THE_TABLE = "The table: fights, chases, time";

/** The latest card on the page whose title matches. */
export function card(page: Page, title: RegExp) {
  return page.locator("main").getByRole("group", { name: title }).last();
}

export function trackerRow(page: Page, name: string) {
  return page.locator(".stage").getByRole("listitem", { name, exact: true });
}
