import { z } from "zod";
import { paths } from "@/lib/paths";
import { readyCharacters, sheetSections } from "@/lib/rules/sheets/sheet";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { houseRulesInput, setHouseRules } from "@/lib/server/campaigns/house-rules";
import { getCampaign } from "@/lib/server/campaigns/queries";
import { duplicateCharacter } from "@/lib/server/characters/commands";
import { getCharacter } from "@/lib/server/characters/queries";
import { acceptSheet, lockSheets, sheetInput, updateSheet } from "@/lib/server/sheets/commands";
import { exportCharacter, getSheet, listScores } from "@/lib/server/sheets/queries";
import { publicUrl } from "@/lib/server/site/settings";
import { scoped } from "@/messages/translate";
import { endpoint, thenAnswer } from "./endpoint";

async function currentCharacter(viewer: Viewer, id: string): Promise<object> {
  const { name, description, playerName } = await getCharacter(viewer, id);
  const { status, panels, accepted, own } = await getSheet(viewer, id);
  const sheet = own && { sheet: own.values, revision: own.revision, warnings: own.warnings };
  return {
    id,
    url: publicUrl(paths.character(id)),
    name,
    description,
    player: playerName,
    accepted,
    status,
    panels,
    ...sheet,
  };
}

async function currentRules(viewer: Viewer, id: string): Promise<object> {
  const { rules, sheetsLocked } = (await getCampaign(viewer, id)).campaign;
  return { system: rules.system, houseRules: rules.settings, sheetsLocked };
}

export const sheetEndpoints = [
  endpoint(
    {
      method: "GET",
      path: "/campaigns/{id}/rules",
      summary: "The house rules, the sheet's fields and the ready-made characters",
    },
    async ({ viewer, id, t }) => {
      const { rules } = (await getCampaign(viewer, id)).campaign;
      return {
        ...(await currentRules(viewer, id)),
        sections: sheetSections(rules),
        readyMade: readyCharacters(rules, scoped(t, "rules")),
      };
    },
  ),
  endpoint(
    {
      method: "PATCH",
      path: "/campaigns/{id}/rules",
      summary: "Change some house rules (GMs)",
      input: houseRulesInput,
    },
    thenAnswer(setHouseRules, currentRules),
  ),
  endpoint(
    {
      method: "POST",
      path: "/campaigns/{id}/lock",
      summary: "Lock or unlock the sheets (GMs)",
      input: z.object({ locked: z.boolean() }),
    },
    thenAnswer((viewer, id, { locked }) => lockSheets(viewer, id, locked), currentRules),
  ),
  endpoint(
    { method: "GET", path: "/campaigns/{id}/scores", summary: "What a call can name (GMs)", open: false },
    async ({ viewer, id }) => ({ scores: await listScores(viewer, id) }),
  ),
  endpoint(
    {
      method: "GET",
      path: "/characters/{id}",
      summary: "A character, with as much of its sheet as the caller may see",
    },
    ({ viewer, id }) => currentCharacter(viewer, id),
  ),
  endpoint(
    { method: "PATCH", path: "/characters/{id}/sheet", summary: "Change some fields of a sheet", input: sheetInput },
    thenAnswer(updateSheet, currentCharacter),
  ),
  endpoint(
    {
      method: "GET",
      path: "/characters/{id}/export",
      summary: "The sheet as a file, whose fields make a character elsewhere",
    },
    async ({ viewer, id }) => JSON.parse(await exportCharacter(viewer, id)),
  ),
  endpoint(
    {
      method: "POST",
      path: "/characters/{id}/accept",
      summary: "Accept a sheet (GMs)",
      input: sheetInput.pick({ revision: true }),
    },
    thenAnswer((viewer, id, { revision }) => acceptSheet(viewer, id, revision), currentCharacter),
  ),
  endpoint(
    { method: "POST", path: "/characters/{id}/duplicate", summary: "Copy a character as an NPC (GMs)" },
    async ({ viewer, id }) => currentCharacter(viewer, await duplicateCharacter(viewer, id)),
  ),
];
