import { itsGm, itsTable, signedIn } from "../support/things";
import { action, endpoint, page } from "./row";

const itsPlayers = ({ players }) => players;
const ofPlayers = { aim: "campaign", who: itsPlayers, denials: ["absenceIsForPlayers"] };

export const turnsRows = [
  endpoint("GET /turns", { who: signedIn }),

  endpoint("GET /scenes/{id}/waiting", { aim: "scene" }),
  page("/scenes/[id]/waiting", { aim: "scene", who: itsGm }),
  endpoint("POST /scenes/{id}/waiting", { aim: "scene", who: itsGm, input: () => ({ characterIds: [] }) }),
  action("setWaitingAction", { aim: "scene", who: itsGm, input: ({ id }) => ({ id }) }),

  page("/campaigns/[id]/absence", { aim: "campaign", who: itsTable }),
  endpoint("GET /campaigns/{id}/absences", { aim: "campaign", who: itsTable }),
  endpoint("POST /campaigns/{id}/absence", { ...ofPlayers, input: () => ({ orders: "Run." }) }),
  endpoint("DELETE /campaigns/{id}/absence", ofPlayers),
  action("declareAbsenceAction", { ...ofPlayers, input: ({ id }) => ({ id, orders: "Run." }) }),
  action("endAbsenceAction", { ...ofPlayers, input: ({ id }) => ({ id }) }),
];
