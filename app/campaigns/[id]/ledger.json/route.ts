import { json, respond } from "@/app/_web/http";
import { visitor } from "@/app/_web/visitor";
import { exportLedger } from "@/lib/server/ledger/export";

export async function GET(request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  const { viewer, t } = await visitor();
  return respond(t, async () => {
    const rollId = new URL(request.url).searchParams.get("roll") ?? undefined;
    const file = await exportLedger(viewer, (await params).id, rollId);
    return json(file, 200, {
      "Content-Disposition": `attachment; filename="ledger-${file.ledger}-${file.head.size}.json"`,
    });
  });
}
