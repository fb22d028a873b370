import { z } from "zod";
import { renderText } from "@/lib/narration/render";
import { DIALOGUES } from "@/lib/narration/style";
import { explainFormula, explainInput } from "@/lib/server/dice/explain";
import { postText } from "@/lib/server/input";
import { checkHealth } from "@/lib/server/site/health";
import { scoped } from "@/messages/translate";
import { endpoint } from "./endpoint";

const renderInput = z.object({ text: postText, dialogue: z.enum(DIALOGUES).default("dashes") });

export const toolEndpoints = [
  endpoint({ method: "GET", path: "/health", summary: "Whether the site can serve" }, async () => {
    await checkHealth();
    return { status: "ok" };
  }),
  endpoint(
    { method: "POST", path: "/render", summary: "Render text as a story post", input: renderInput, open: true },
    (_, { text, dialogue }) => ({ html: renderText(text, { mode: "story", dialogue, guess: true }).html }),
  ),
  endpoint(
    {
      method: "POST",
      path: "/dice/explain",
      summary: "Read a formula, with its odds; draws nothing",
      input: explainInput,
      open: true,
    },
    ({ t }, input) => explainFormula(input, scoped(t, "dice")),
  ),
];
