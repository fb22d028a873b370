import { respond } from "@/app/_web/http";
import { visitor } from "@/app/_web/visitor";
import { exportCharacter } from "@/lib/server/sheets/queries";

export async function GET(_: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  const { viewer, t } = await visitor();
  return respond(t, async () => {
    const headers = {
      "Content-Type": "application/json; charset=utf-8",
      "Content-Disposition": 'attachment; filename="sheet.json"',
      "Cache-Control": "private, no-store",
    };
    return new Response(await exportCharacter(viewer, (await params).id), { headers });
  });
}
