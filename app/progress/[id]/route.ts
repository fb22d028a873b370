import { json } from "@/app/_web/http";
import { progressOf } from "@/lib/server/downloads/progress";

export async function GET(_: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  return json(await progressOf((await params).id));
}
