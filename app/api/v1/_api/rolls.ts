import { closeCall, createCall } from "@/lib/server/calls/commands";
import { callInput } from "@/lib/server/calls/inputs";
import { reviewRoll } from "@/lib/server/review/review-roll";
import { revealInput, rollInput, rollReviewInput } from "@/lib/server/rolls/inputs";
import { revealCallDifficulty, revealRoll, revealRollDifficulty } from "@/lib/server/rolls/reveal";
import { rollDice } from "@/lib/server/rolls/roll";
import { currentCall, currentRoll } from "./answers";
import { endpoint, thenAnswer } from "./endpoint";

export const rollEndpoints = [
  endpoint(
    { method: "POST", path: "/scenes/{id}/rolls", summary: "Roll, or answer a call", input: rollInput },
    async ({ viewer, id }, input) => currentRoll(viewer, await rollDice(viewer, id, input)),
  ),
  endpoint({ method: "GET", path: "/rolls/{id}", summary: "A roll" }, ({ viewer, id }) => currentRoll(viewer, id)),
  endpoint(
    {
      method: "POST",
      path: "/rolls/{id}/review",
      summary: "Approve, amend or void a roll (GMs)",
      input: rollReviewInput,
    },
    thenAnswer(reviewRoll, currentRoll),
  ),
  endpoint(
    {
      method: "POST",
      path: "/rolls/{id}/reveal",
      summary: "Reveal a hidden or private roll (GMs)",
      input: revealInput,
    },
    thenAnswer((viewer, id, { audience }) => revealRoll(viewer, id, audience), currentRoll),
  ),
  endpoint(
    { method: "POST", path: "/rolls/{id}/reveal-difficulty", summary: "Reveal a roll's secret difficulty (GMs)" },
    thenAnswer(revealRollDifficulty, currentRoll),
  ),
  endpoint(
    { method: "POST", path: "/scenes/{id}/calls", summary: "Call for rolls (GMs)", input: callInput },
    async ({ viewer, id }, input) => currentCall(viewer, await createCall(viewer, id, input)),
  ),
  endpoint({ method: "GET", path: "/calls/{id}", summary: "A call and its answers" }, ({ viewer, id }) =>
    currentCall(viewer, id),
  ),
  endpoint(
    { method: "POST", path: "/calls/{id}/close", summary: "Take no more answers (GMs)" },
    thenAnswer(closeCall, currentCall),
  ),
  endpoint(
    { method: "POST", path: "/calls/{id}/reveal-difficulty", summary: "Reveal a call's secret difficulty (GMs)" },
    thenAnswer(revealCallDifficulty, currentCall),
  ),
];
