import { Api, makeAccount } from "./support/accounts";
import { expectError, field, press, unfold } from "./support/controls";
import { expect, follow, open, test } from "./support/fixtures";

const PASSWORD = "a long walk on the quay";

test("signing up, out, and in again", async ({ cast, visit }) => {
  const page = await visit(null, "/sign-up");
  const [name, password] = ["Name", "Password"].map((label) => field(page, label));
  await expect(password).toHaveAccessibleDescription(/This site sends no mail/);
  await name.fill(cast.gm.name);
  await password.fill("short");
  for (const [control, message, mended] of [
    [password, /at least 8 characters/, PASSWORD],
    [name, /has that name already/, "Newcomer"],
  ] as const) {
    const typed = await control.inputValue();
    await press(page, "Create an account");
    await expectError(control, message);
    await expect(control).toBeFocused();
    await expect(control).toHaveValue(typed);
    await control.fill(mended);
  }
  await press(page, "Create an account");
  await expect(page.getByText("You are in no campaign yet")).toBeVisible();

  await follow(page, "Account");
  for (const known of ["newcomer", "NEWCOMER "]) {
    await press(page, "Sign out");
    await expect(page.getByRole("link", { name: "Sign in" })).toBeVisible();
    await open(page, "/account");
    await field(page, "Name or e-mail").fill(known);
    await password.fill("not the password");
    await press(page, "Sign in");
    await expectError(password, /name or the password is wrong/);
    await password.fill(PASSWORD);
    await press(page, "Sign in");
    await expect(page.getByRole("heading", { name: "Newcomer" })).toBeVisible();
  }

  await unfold(page, "Change name");
  await field(page, "New name").fill(`${cast.gm.name}.`);
  await field(page, "Your password").fill(PASSWORD);
  await press(page, "Change name");
  await expectError(field(page, "New name"), /one that looks like it/);
  await field(page, "New name").fill("Old hand");
  await press(page, "Change name");
  await expect(page.getByRole("status")).toContainText("You are now Old hand");
  await expect(page.getByRole("heading", { name: "Old hand" })).toBeVisible();
});

test("a new password signs other browsers out", async ({ site, visit }) => {
  const account = await makeAccount(site, "member");
  const [here, there] = [await visit(account, "/account"), await visit(account, "/account")];
  await field(here, "Current password").fill("not the password");
  await field(here, "New password").fill(PASSWORD);
  await press(here, "Change password");
  await expectError(field(here, "Current password"), /not your current password/);
  await field(here, "Current password").fill(account.password);
  await press(here, "Change password");
  await expect(here.getByRole("status")).toContainText("Your password is changed");

  await Promise.all([here.reload(), there.reload()]);
  await expect(here).toHaveURL("/account");
  await expect(there).toHaveURL(/\/sign-in/);
});

test("a token works until it is revoked", async ({ site, cast, table, visit }) => {
  const page = await visit(cast.gm, "/account");
  await field(page, "What it is for").fill("Dice bot");
  await press(page, "Make a token");
  const bot = new Api(site, (await page.getByRole("status").innerText()).split(" ").at(-1));
  const members = `/campaigns/${table.campaignId}/members`;
  expect((await bot.send("GET", members)).status).toBe(200);
  const row = page.getByRole("listitem").filter({ hasText: "Dice bot" });
  await press(row, "Revoke");
  await expect(row).toHaveCount(0);
  expect((await bot.send("GET", members)).status).toBe(401);
});

test("behind a proxy, the first account needs the setup code", async ({ newSite, visit }) => {
  const site = await newSite();
  const page = await visit(null, "/sign-up", { baseURL: site.url, extraHTTPHeaders: { via: "1.1 proxy" } });
  await field(page, "Setup code").fill("a guess");
  await field(page, "Name").fill("administrator");
  await field(page, "Password").fill(PASSWORD);
  await press(page, "Create an account");
  await expectError(field(page, "Setup code"), /not the setup code/);
  await field(page, "Setup code").fill(/Setup code.*: (\S+)/.exec(site.output)[1]);
  await press(page, "Create an account");
  await follow(page, /^Account$/);
  await expect(page.getByText("Administrator", { exact: true })).toBeVisible();
});

test("language, colours and time zone follow the browser, and a choice is remembered", async ({
  cast,
  table,
  visit,
}) => {
  const { createdAt } = await cast.gm.api.write(table.sceneId, "Dawn.");
  const page = await visit(null, table.scenePath, { locale: "es-ES", colorScheme: "dark", timezoneId: "Asia/Tokyo" });
  const hour = new Date(createdAt).toLocaleTimeString("es-ES", { timeStyle: "short", timeZone: "Asia/Tokyo" });
  await expect(page.getByRole("article").locator("time")).toContainText(hour);
  await expect(page.getByRole("link", { name: "Entrar" })).toBeVisible();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(17, 26, 36)");
  await press(page, "English");
  await press(page, "Light");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(245, 239, 224)");
  await expect(page.locator("article time")).not.toContainText("UTC");
  await page.reload();
  await expect(page.getByRole("link", { name: "Sign in" })).toBeVisible();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(245, 239, 224)");
});
