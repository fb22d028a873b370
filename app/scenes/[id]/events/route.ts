import { currentSignInId } from "@/app/_web/auth";
import { respond } from "@/app/_web/http";
import { visitor } from "@/app/_web/visitor";
import { viewerOfSignIn } from "@/lib/server/accounts/sign-ins";
import { parseInput } from "@/lib/server/input";
import { streamInput, streamScene } from "@/lib/server/live/stream";

export async function GET(request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  const { t } = await visitor();
  const signInId = await currentSignInId();
  return respond(t, async () => {
    const input = parseInput(streamInput, Object.fromEntries(new URL(request.url).searchParams));
    return streamScene(async () => (signInId ? viewerOfSignIn(signInId) : null), (await params).id, input);
  });
}
