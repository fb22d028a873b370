import { type Figure, median, rounded } from "./figure";
import { openBenchSite, withServer } from "./site";

const STARTS = 5;

/** From running `bitacora serve` to the last byte of the home page. */
export async function measureStart(): Promise<Figure[]> {
  await openBenchSite();
  const seconds: number[] = [];
  while (seconds.length < STARTS) {
    const start = performance.now();
    await withServer(async (server) => {
      await (await server.fetch("/")).text();
      seconds.push((performance.now() - start) / 1000);
    });
  }
  return [{ name: "Start to first page: median time", value: rounded(median(seconds), 2), unit: "s", target: 2 }];
}
