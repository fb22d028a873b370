import type { Figure } from "./figure";
import { openBenchSite, withServer } from "./site";

const STARTS = 5;

/** From running `bitacora serve` to the last byte of the home page. */
export async function measureStart(): Promise<Figure[]> {
  await openBenchSite();
  const seconds: number[] = [];
  while (seconds.length < STARTS) {
    const start = performance.now();
    await withServer(async ({ url }) => {
      const response = await fetch(url);
      if (!response.ok) throw new Error(`The home page answered ${response.status}`);
      await response.text();
      seconds.push((performance.now() - start) / 1000);
    });
  }
  const median = seconds.sort((a, b) => a - b)[Math.floor(STARTS / 2)] ?? NaN;
  return [{ name: "Start to first page: median time", value: Math.round(median * 100) / 100, unit: "s", target: 2 }];
}
