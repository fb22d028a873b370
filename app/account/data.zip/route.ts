import { downloadRoute } from "@/app/_web/download";
import { downloadOwnData } from "@/lib/server/own-data/download";

export const GET = downloadRoute(({ viewer, t }) => downloadOwnData(viewer, t));
