import type { ReactNode } from "react";
import { sumOf } from "@/lib/dice/arithmetic";
import type { FaceTally } from "@/lib/dice/tally";
import type { T } from "@/messages/translate";

const MOST_BARS = 20;
const HEADROOM = 1.1;

/** Bars for what was rolled, with a line across each at what fair dice give on average. */
export function FaceChart({ tally, t }: { tally: FaceTally; t: T }): ReactNode {
  const { counts, draws, sides } = tally;
  const width = counts.length > MOST_BARS ? Math.ceil(counts.length / 10) : 1;
  const bars = Array.from({ length: Math.ceil(counts.length / width) }, (_, index) => {
    const faces = counts.slice(index * width, (index + 1) * width);
    const first = index * width + 1;
    const label = sides === "F" ? (["−", "0", "+"][index] ?? "") : String(first + faces.length - 1);
    const range = faces.length > 1 ? `${first}–${label}` : label;
    return {
      label,
      range,
      count: sumOf(faces),
      expected: (draws * faces.length) / counts.length,
    };
  });
  const tallest = Math.max(...bars.flatMap(({ count, expected }) => [count, expected])) * HEADROOM;
  const height = (value: number): string => `${(value / tallest) * 100}%`;
  return (
    <figure>
      <figcaption className="hint">{t("ledger.chartCaption", { die: `d${sides}`, draws })}</figcaption>
      <div className="chart">
        {bars.map(({ label, range, count, expected }) => {
          const words = t("ledger.bar", { face: range, count, expected: Math.round(expected * 10) / 10 });
          return (
            <div key={label} role="img" aria-label={words} title={words}>
              <span className="column">
                <span className="bar" style={{ height: height(count) }} />
                <span className="fair" style={{ bottom: height(expected) }} />
              </span>
              {label}
            </div>
          );
        })}
      </div>
    </figure>
  );
}
