import type { Settings } from "../contract";
import { words, type Phrase } from "../phrase";
import type { ListEntry, SheetItem, SheetPanel } from "../sheets/contract";
import { viewParts } from "../sheets/parts";
import { maxLife } from "./health";
import type { Weapon } from "./sheet";
import { ATTRIBUTES, defenceOf, skillsOf, talentOf, type Skill } from "./skills";
import { roundsLeft, type Wound } from "./state";
import type { RyfFigure } from "./types";
import { say } from "./words";

const { panel, texts, list } = viewParts(say);

export function present(figure: RyfFigure, settings: Settings): SheetPanel[] {
  const { sheet, state } = figure;
  const skill = ({ label, attribute, level }: Skill): SheetItem => ({
    type: "value",
    label,
    value: words(level ?? 0),
    detail: say("sheet.skillTotal", {
      attribute: say(`attributes.${attribute}`),
      total: sheet[attribute] + (level ?? 0),
    }),
  });
  const trained = skillsOf(sheet).filter(({ level }) => level !== 0);
  const weapons = sheet.weapons.map((weapon) => weaponEntry(figure, weapon));

  return [
    { ...panel("face", texts(sheet, "concept", "appearance")), private: false },
    panel(
      "attributes",
      ATTRIBUTES.map((id) => value(say(`attributes.${id}`), sheet[id])),
    ),
    panel("combat", [
      value(say("sheet.maxLife"), maxLife(figure, settings)),
      value(say("defence"), defenceOf(sheet)),
      value(say("sheet.initiative"), sheet.perception + sheet.reflexes),
      value(say("sheet.armour"), sheet.armour),
      ...list("wounds", state.wounds.map(woundEntry)),
    ]),
    panel("skills", trained.map(skill)),
    panel("psionics", sheet.talent === "" ? [] : [skill(talentOf(sheet))]),
    panel("equipment", [...list("weapons", weapons), ...texts(sheet, "gear", "notes")]),
  ];
}

function value(label: Phrase, number: number): SheetItem {
  return { type: "value", label, value: words(number) };
}

function woundEntry({ points, left, treated }: Wound): ListEntry {
  return {
    title: say("sheet.wound", { points }),
    details: [...(left < points ? [say("sheet.woundLeft", { left })] : []), ...(treated ? [say("sheet.treated")] : [])],
  };
}

function weaponEntry(figure: RyfFigure, weapon: Weapon): ListEntry {
  const { name, kind, damage, range, capacity, calibre, modes, buckshot, picture } = weapon;
  const details = [say(`kinds.${kind}`), words(`${damage}d6`)];
  if (kind !== "melee") details.push(say("sheet.rangeOf", { metres: range }));
  if (kind === "firearm") details.push(say("sheet.roundsOf", { left: roundsLeft(figure, weapon), capacity }));
  if (calibre !== "") details.push(words(calibre));
  details.push(...modes.map((mode) => say(`modes.${mode}`)), ...(buckshot ? [say("sheet.buckshot")] : []));
  return { title: words(name), details, picture };
}
