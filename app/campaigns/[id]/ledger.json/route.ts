import { attachment } from "@/app/_web/attachment";
import { json } from "@/app/_web/http";
import { route } from "@/app/_web/route";
import { exportLedger } from "@/lib/server/ledger/export";

export const GET = route(async ({ viewer, id, query }) => {
  const file = await exportLedger(viewer, id, query.roll);
  return json(file, 200, {
    "Content-Disposition": attachment(`ledger-${file.ledger}-${file.head.size}.json`),
  });
});
