import type { Field } from "../fields/field";
import { participantOf } from "../fight/state";
import { choiceField } from "../game/inputs";
import type { Source } from "../game/result";
import { BANDS, type Band } from "./settings";
import { METRES, type Weapon } from "./sheet";
import { type Distance, distanceOf } from "./standing";
import type { RyfFigure, RyfPlay } from "./types";
import { optionsOf, say } from "./words";

export type RangeValues = { range: Band | "metres" | "tracked"; metres: number };

export interface Range {
  band: Band;
  source: Source;
}

export function rangeFields(tracked: boolean): Field[] {
  const ways = [...(tracked ? ["tracked"] : []), "metres", ...BANDS];
  const options = optionsOf("ranges", ways);
  return [
    { ...choiceField("range", say("fields.range"), options), default: tracked ? "tracked" : "short" },
    {
      id: "metres",
      type: "number",
      label: say("fields.metres"),
      default: 10,
      min: 0,
      max: 100_000,
      units: METRES,
      shownWhen: { field: "range", is: ["metres"] },
    },
  ];
}

/** R18. A zone is as far as the farthest target in it. */
export function rangeTo(play: RyfPlay, weapon: Weapon, targets: readonly RyfFigure[], values: RangeValues): Range {
  const { stage, actor, typedBy } = play;
  if (values.range === "metres") {
    const band = bandAt(values.metres, weapon);
    if (band === "long" && !play.gm)
      play.forbid({ rule: "R18", text: say("refusals.tooFar", { metres: weapon.range * 2 }) });
    return { band, source: typedBy };
  }
  if (values.range !== "tracked") return { band: values.range, source: typedBy };

  const tracked = targets.filter(({ id }) => participantOf(stage, id));
  const bands = tracked.map(({ id }) =>
    bandAt(distanceOf(stage, id) ?? distanceOf(stage, actor.id) ?? "short", weapon),
  );
  const farthest = BANDS.findLast((band) => bands.includes(band));
  return { band: farthest ?? "short", source: farthest && tracked.length === targets.length ? "gm" : typedBy };
}

function bandAt(distance: Distance, { range }: Weapon): Band {
  if (typeof distance !== "number") return distance;
  if (distance <= range) return "short";
  return distance <= range * 2 ? "medium" : "long";
}
