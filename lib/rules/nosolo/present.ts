import { signed } from "@/lib/text";
import { sumOfModifiers } from "../game/steps";
import { common, labelled, type Phrase, words } from "../phrase";
import type { ListEntry, SheetItem, SheetPanel } from "../sheets/contract";
import { viewParts } from "../sheets/parts";
import { areMooks } from "./mooks";
import { pointsOf } from "./points";
import type { Reading } from "./reading";
import { traitModifiers, traitsOf } from "./scores";
import type { Feat, Sheet } from "./sheet";
import { ABILITIES, SAVES } from "./skills";
import type { Fighter } from "./types";
import { sayScores, weaponsOf } from "./weapons";
import { say, sayFeet } from "./words";

const { panel, texts, list } = viewParts(say);

export function present(reading: Reading, figure: Fighter): SheetPanel[] {
  const { sheet } = figure;
  const abilities = ABILITIES.map((id) =>
    value(`scores.${id}`, reading.sayLevel(sheet[id]), reading.sheet.abilityDetail?.(sheet[id])),
  );
  return [
    { ...panel("face", texts(sheet, "concept", "appearance")), private: false },
    panel("abilities", abilities),
    panel("combat", combatItems(reading, figure)),
    panel("skills", trainedSkills(reading, sheet)),
    panel("renown", [
      value("sheet.reputation", words(signed(sheet.reputation))),
      ...pointItems(figure),
      ...list("feats", sheet.feats.map(featEntry)),
    ]),
    panel("orders", orderItems(figure)),
    panel("belongings", texts(sheet, "gear", "notes")),
  ];
}

function combatItems(reading: Reading, figure: Fighter): SheetItem[] {
  const { sheet } = figure;
  const attacks = weaponsOf(reading, sheet).map((weapon) => ({
    title: weapon.label,
    details: [
      say(`reaches.${weapon.melee ? "melee" : "ranged"}`),
      sayScores(reading, weapon),
      say("sheet.damage", { damage: reading.sheet.presentDamage(sheet, weapon) }),
    ],
  }));
  return [
    ...(areMooks(figure) ? [value("sheet.mooks", words(sheet.mooks))] : reading.sheet.presentHealth(figure)),
    value("sheet.defence", reading.sayLevel(sheet.defence)),
    value("sheet.initiative", reading.sayScore(sheet.initiative)),
    ...SAVES.map((id) => value(`scores.${id}`, reading.sayScore(sheet[id]))),
    value("speed", sayFeet(sheet.speed)),
    value("sheet.reduction", words(sheet.reduction)),
    ...list("attacks", attacks),
  ];
}

function trainedSkills(reading: Reading, sheet: Sheet): SheetItem[] {
  return traitsOf(sheet).flatMap((trait): SheetItem[] => {
    if (trait.type !== "skill" || trait.level === null) return [];
    const total = reading.sayScore(sumOfModifiers(traitModifiers(reading, sheet, trait)));
    const ability = say(`scores.${trait.ability}`);
    const detail = reading.skillsAreRanks(sheet) ? say("sheet.ranks", { ranks: trait.level, ability }) : ability;
    return [{ type: "value", label: trait.label, value: total, detail }];
  });
}

function pointItems(figure: Fighter): SheetItem[] {
  const { pointsHeld, pointHistory } = figure.state;
  const held = pointsHeld > 0 ? say("sheet.held", { points: pointsHeld }) : undefined;
  const history = pointHistory.map(({ by, use, note }) => ({
    title: labelled(say(`pointUses.${use}`), signed(by)),
    details: note === "" ? [] : [words(note)],
  }));
  return [value("actionPoints", words(pointsOf(figure)), held), ...list("pointHistory", history)];
}

function orderItems({ npc, state: { orders } }: Fighter): SheetItem[] {
  const items = orders.askAfter.map((kind) => say(`rollKinds.${kind}`));
  const asked = items.length > 0 ? common("list", { items }) : say("sheet.noRoll");
  const opportunity = value("fields.opportunity", say(`orders.${orders.opportunity}`));
  return npc ? [opportunity] : [opportunity, value("fields.askAfter", asked)];
}

function featEntry(feat: Feat): ListEntry {
  return { title: words(feat.name), details: [...(feat.text === "" ? [] : [words(feat.text)]), ...featTerms(feat)] };
}

export function featTerms({ modifier, cost }: Feat): Phrase[] {
  return [...(modifier === 0 ? [] : [words(signed(modifier))]), ...(cost > 0 ? [say("points", { points: cost })] : [])];
}

function value(key: string, shown: Phrase, detail?: Phrase): SheetItem {
  return { type: "value", label: say(key), value: shown, ...(detail && { detail }) };
}
