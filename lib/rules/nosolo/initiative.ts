// D9
import { changeFight, participantsOf } from "../fight/turns";
import { isHidden } from "../game/sight";
import { nameOf } from "../phrase";
import type { Scale } from "./reading";
import { MAX_THROWS, offerPoint, throwDice } from "./rolls";
import type { Fighter, NosoloPlay } from "./types";
import { say } from "./words";

/** `rank` is the total, then Dexterity, then each roll-off. */
type Entry = { figure: Fighter; rank: number[] };

const PLACES_BEFORE_ROLL_OFF = 2;

export function rollInitiative(scale: Scale, play: NosoloPlay, figures: Fighter[]): number[][] {
  const rolls = figures.map((figure) => {
    const own = { label: say("sheet.initiative"), value: figure.sheet.initiative, source: "sheet" } as const;
    const title = say("steps.initiative", { name: nameOf(figure) });
    const modifiers = [own, ...scale.penalties(figure)];
    return {
      figure,
      step: throwDice(scale, play, { kind: "initiative", name: "initiative", title, figure, modifiers }),
    };
  });
  for (const { step } of rolls) offerPoint(scale, play, step, "initiative");

  const newcomers = rolls.map(({ figure, step }) => ({ figure, rank: [step.total, figure.sheet.dexterity] }));
  const inView = ({ figure }: Entry): boolean => !isHidden(play.stage, figure.id);
  const contenders = newcomers.filter(inView);
  const challenged = settledEntries(play).filter((entry) => inView(entry) && contenders.some(tiesWith(entry)));
  breakTies(scale, play, [...challenged, ...contenders]);
  for (const { figure, rank } of challenged) changeFight(play, { type: "fight.initiative", figure: figure.id, rank });
  return newcomers.map(({ rank }) => rank);
}

function settledEntries(play: NosoloPlay): Entry[] {
  return participantsOf(play).flatMap(({ figure, initiative }) =>
    initiative ? [{ figure: play.figure(figure), rank: initiative.slice(0, PLACES_BEFORE_ROLL_OFF) }] : [],
  );
}

function tiesWith(entry: Entry): (other: Entry) => boolean {
  return (other) => other !== entry && other.rank.join() === entry.rank.join();
}

/** Adds roll-offs to the ranks until no two are alike. */
function breakTies(scale: Scale, play: NosoloPlay, entries: Entry[]): void {
  for (let throws = 0; throws < MAX_THROWS; throws++) {
    const tied = entries.filter((entry) => entries.some(tiesWith(entry)));
    if (tied.length === 0) return;
    for (const { figure, rank } of tied) {
      const title = say("steps.rollOff", { name: nameOf(figure) });
      rank.push(play.roll({ name: "rollOff", title, figure, formula: scale.die }).total);
    }
  }
}
