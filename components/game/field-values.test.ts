import { expect, test } from "vitest";
import { D20Table } from "@/lib/rules/d20/testing/table";
import { sectionsToFill } from "@/lib/rules/sheets/sheet";
import { translatorFor } from "@/messages";
import { said } from "@/messages/said";
import { alphabetised, shownFields } from "./field-values";

const t = translatorFor("es");

test("a field is hidden with the one that it depends on", () => {
  const table = new D20Table({ Ana: { reputation: 2, bluff: 4 } }).firstRound();
  const { fields } = said(table.actions("Ana"), t).find(({ id }) => id === "turn")!;
  const asksForRenown = (values) => shownFields(fields, values).some(({ id }) => id === "renowned");
  expect(["attack", "skill"].map((action) => asksForRenown({ action }))).toEqual([false, true]);
});

test("skills are in the reader's alphabetical order, between the fields around them", () => {
  const { fields } = said(sectionsToFill(new D20Table().rules, false), t).find(({ id }) => id === "skills")!;
  const ids = alphabetised(fields).map(({ id }) => id);
  expect([...ids.slice(0, 3), ...ids.slice(-2)]).toEqual(["skillsAs", "senseMotive", "spot", "climb", "specialities"]);
});
