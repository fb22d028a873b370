import { downloadRoute } from "@/app/_web/download";
import { currentSuspension } from "@/app/_web/suspension-cookie";
import { downloadOwnData } from "@/lib/server/own-data/download";

export const GET = downloadRoute(async ({ viewer, t }) =>
  downloadOwnData(viewer ?? (await currentSuspension())?.person ?? null, t),
);
