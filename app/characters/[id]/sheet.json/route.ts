import { attachment } from "@/app/_web/attachment";
import { UNCACHED } from "@/app/_web/http";
import { route } from "@/app/_web/route";
import { exportCharacter } from "@/lib/server/sheets/queries";

export const GET = route(async ({ viewer, id }) => {
  const headers = {
    "Content-Type": "application/json; charset=utf-8",
    "Content-Disposition": attachment("sheet.json"),
    ...UNCACHED,
  };
  return new Response(await exportCharacter(viewer, id), { headers });
});
