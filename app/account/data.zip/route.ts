import { downloadRoute } from "@/app/_web/download";
import { ownerOfData } from "@/app/_web/suspension-cookie";
import { downloadOwnData } from "@/lib/server/own-data/download";

export const GET = downloadRoute(async ({ viewer, t }) => downloadOwnData(await ownerOfData(viewer), t));
