import { closeSite } from "@/lib/server/site/prepare";
import { startCluster } from "@/lib/server/testing/postgres";
import { postgresPrograms } from "@/lib/server/testing/programs";
import { measureCommand } from "./command";
import type { Figure } from "./figure";
import { measureWorkload, seedWorkload } from "./pages";
import { withServer } from "./site";

/** The figures of `pages`, with the same campaign moved to a PostgreSQL server on this machine and two processes. */
export async function measurePostgres(): Promise<Figure[]> {
  if (!postgresPrograms) {
    console.error("PostgreSQL is not installed, so its figures are left out.");
    return [];
  }
  const workload = await seedWorkload();
  await closeSite();
  const cluster = await startCluster({ durable: true });
  try {
    const settings = { DATABASE_URL: await cluster.newDatabase() };
    await measureCommand("move-to", settings.DATABASE_URL);
    const figures = await withServer(
      (first) => withServer((second) => measureWorkload(workload, [first, second]), settings),
      settings,
    );
    return figures.map((figure) => ({ ...figure, name: `PostgreSQL: ${figure.name}` }));
  } finally {
    await cluster.remove();
  }
}
