import { currentSignInId } from "@/app/_web/auth";
import { route } from "@/app/_web/route";
import { viewerOfSignIn } from "@/lib/server/accounts/sign-ins";
import { parseInput } from "@/lib/server/input";
import { streamInput, streamScene } from "@/lib/server/live/stream";

export const GET = route(async ({ id, query }) => {
  const signInId = await currentSignInId();
  return streamScene(async () => (signInId ? viewerOfSignIn(signInId) : null), id, parseInput(streamInput, query));
});
