import { expect, test } from "vitest";
import { FORMER_MEMBER } from "@/lib/former-member";
import { translatorFor } from ".";
import { byline } from "./headline";

test("a notification names a deleted account in its reader's language", () => {
  const t = translatorFor("en");
  const speaker = { kind: "person", name: FORMER_MEMBER } as const;
  expect(byline({ speaker, campaignTitle: "Tortuga", sceneTitle: null }, t)).toBe(
    `${t("ownData.formerMember")} · Tortuga · `,
  );
});
