import { downloadRoute } from "@/app/_web/download";
import { archiveDownload } from "@/lib/server/archive/export";

export const GET = downloadRoute(({ viewer, id }) => archiveDownload(viewer, id));
