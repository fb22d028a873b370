import { expect, follow, open, PHONE, ready, test } from "./support/fixtures";

const PASSWORD = "a long walk on the quay";

test("a GM, a player on a phone and a guest play a scene, which outlives a restart", async ({ newSite, browse }) => {
  const site = await newSite();
  const gm = await browse(null, { baseURL: site.url });
  const player = await browse(null, { baseURL: site.url, locale: "es-ES", ...PHONE });
  const reader = await browse(null, { baseURL: site.url });

  await open(gm, "/");
  await follow(gm, "Start a campaign");
  await gm.getByLabel("Name", { exact: true }).fill("director");
  await gm.getByLabel("Password").fill(PASSWORD);
  await gm.getByRole("button", { name: "Create an account" }).click();
  await gm.getByLabel("Title").fill("La ruta de la sal");
  await gm.getByLabel("Language of play").selectOption("es");
  await gm.getByLabel("First scene").fill("El muelle");
  await gm.getByRole("button", { name: "Create the campaign" }).click();
  await gm.getByLabel("Your post").fill("La niebla tapa el almacén. La puerta tiene un candado nuevo.");
  await gm.getByRole("button", { name: "Post", exact: true }).click();
  await expect(gm.getByRole("article", { name: "Narrator" })).toContainText("candado nuevo");
  await expect(gm.getByLabel("Your post")).toHaveValue("");
  const scenePath = new URL(gm.url()).pathname;
  await follow(gm, "La ruta de la sal");
  await follow(gm, "Members and invitations");
  await gm.getByRole("button", { name: "Make a link" }).click();
  const invitation = await gm.getByLabel("Invitation link: Player").inputValue();

  await open(player, invitation);
  await follow(player, "Crear una cuenta para unirme");
  await player.getByLabel("Nombre").fill("jugadora");
  await player.getByLabel("Contraseña").fill(PASSWORD);
  await player.getByRole("button", { name: "Crear una cuenta" }).click();
  await follow(player, "Nuevo personaje");
  await player.getByLabel("Nombre").fill("Irene");
  await player.getByRole("button", { name: "Crear el personaje" }).click();
  await follow(player, "El muelle");

  await player.getByText("Tirar dados").click();
  await player.getByLabel("Motivo").fill("Forzar el candado");
  await player.getByLabel("Bonificador").fill("9");
  await player.getByRole("button", { name: "Normal 15" }).click();
  await expect(player.getByText(/^50\s% de probabilidad de éxito/)).toBeVisible();
  await player.getByRole("button", { name: "Tirar", exact: true }).click();
  const drawn = player.locator("#composer").getByRole("group", { name: "Tirada: Forzar el candado" });
  await expect(drawn).toContainText("contra 15");
  const faces = await drawn.locator(".die").allTextContents();
  const total = Number(/= (\d+)/.exec(await drawn.locator(".sum").innerText())[1]);
  expect(faces.length % 3).toBe(0);

  await player
    .getByLabel("Tu mensaje")
    .fill("Saco la ganzúa. [Susurrando] **Vigila la calle.** *Ojalá no chirríe.* El candado cede enseguida.");
  await expect(player.getByRole("region", { name: "Vista previa" }).locator("strong")).toHaveText("Vigila la calle.");
  await player.getByRole("button", { name: "Publicar" }).dblclick();
  const posted = player.getByRole("article", { name: "Irene" });
  await expect(posted.locator(".prose em")).toHaveText("Ojalá no chirríe.");
  await expect(posted.locator("[data-tag=Susurrando]")).toBeVisible();
  await expect(posted.locator("header")).toContainText("Pendiente");

  // An open scene would show the verdict as it came, and so mark it as read.
  await open(player, "/");
  await open(gm, "/");
  await follow(gm, "Review 1");
  await follow(gm, "Amend");
  await gm.getByRole("button", { name: "Hard 20", exact: true }).click();
  const outcome = total >= 50 ? "Critical" : total >= 20 ? "Success" : /Failure|Fumble/;
  await expect(gm.getByRole("status").filter({ hasText: "On the same dice" })).toContainText(outcome);
  await gm
    .getByLabel("Text of the post")
    .fill((await gm.getByLabel("Text of the post").inputValue()).replace("cede enseguida", "se resiste"));
  await gm.getByLabel("Reason").fill("Es un candado de seguridad");
  await gm.getByRole("button", { name: "Save the amendment" }).click();
  await expect(gm.getByText("Nothing to review")).toBeVisible();

  await open(player, "/");
  await follow(player, "Buzón 1");
  await expect(player.getByRole("link", { name: "Tu mensaje ha sido corregido" })).toBeVisible();

  await site.restart();

  await open(reader, "/campaigns");
  await follow(reader, "La ruta de la sal");
  await follow(reader, "El muelle");
  expect(new URL(reader.url()).pathname).toBe(scenePath);
  const read = reader.getByRole("article", { name: "Irene" });
  await expect(read.locator(".die")).toHaveText(faces);
  await expect(read.locator(".sum")).toContainText(`= ${total} against 20`);
  await expect(read.locator(".outcome")).toContainText(outcome);
  await follow(reader, "What changed");
  await expect(reader.locator("del")).toHaveText(["cede enseguida"]);
  await expect(reader.locator("ins")).toHaveText(["se resiste"]);
  await expect(reader.getByText("Es un candado de seguridad")).toBeVisible();
  await expect(reader.getByText("Difficulty 15 → 20")).toBeVisible();

  await reader.goBack();
  await ready(reader);
  await follow(reader, "Verify");
  await expect(reader.getByText("✓ Verified")).toBeVisible();

  await open(player, scenePath);
  await expect(player.getByLabel("Tu mensaje")).toHaveValue("");
});
