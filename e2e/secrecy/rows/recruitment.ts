import { CAMPAIGN } from "../support/table";
import { itsGm, itsOwner, itsTable, signedIn, thing } from "../support/things";
import { ACCOUNTS } from "../viewers";
import { action, endpoint, page, theCampaign } from "./row";

async function recruiting(table) {
  const campaign = await table.asGm("/campaigns", CAMPAIGN);
  await table.viewers.gm.api.call("PATCH", `/campaigns/${campaign.id}/terms`, { openSeats: 1 });
  return thing("campaign", campaign, { players: [] });
}

const onCampaign = { aim: "campaign", who: itsGm };
const applying = {
  aim: "campaign",
  who: (campaign) => ACCOUNTS.filter((name) => !itsTable(campaign).includes(name)),
  spare: recruiting,
  denials: ["alreadyPlaying"],
};
const onApplication = {
  aim: "application",
  async spare(table) {
    const { id } = await recruiting(table);
    const application = await table.viewers.outsider.api.post(`/campaigns/${id}/applications`, { name: "Spare" });
    return thing("application", application, { owner: "outsider" });
  },
};
const deciding = { ...onApplication, who: itsGm, input: ({ id }) => ({ id, decision: "accept" }) };
const asApplicant = { ...onApplication, who: itsOwner, denials: ["notYourApplication"] };
const editing = { ...asApplicant, input: ({ id }) => ({ id, revision: 1, name: "Marta" }) };

export const recruitmentRows = [
  page("/campaigns", { variant: "?seats", query: () => ({ seats: "open" }) }),
  endpoint("GET /campaigns"),
  endpoint("GET /campaigns", { variant: "?after", aim: "campaign", query: ({ id }) => ({ after: id }) }),
  endpoint("PATCH /campaigns/{id}/terms", { ...onCampaign, input: () => ({ pace: 3 }) }),
  action("setTermsAction", { ...onCampaign, input: ({ id }) => ({ id, pace: 3 }) }),

  page("/campaigns/[id]/apply", { aim: "campaign", who: signedIn }),
  page("/campaigns/[id]/applications", onCampaign),
  endpoint("GET /campaigns/{id}/applications", { aim: "campaign", who: signedIn }),
  endpoint("POST /campaigns/{id}/applications", { ...applying, input: () => ({ name: "Marta" }) }),
  action("applyAction", { ...applying, input: ({ id }) => ({ id, name: "Marta" }) }),
  page("/campaigns/[id]/apply", {
    variant: "?edit",
    aim: "application",
    id: theCampaign,
    query: ({ id }) => ({ edit: id }),
  }),
  endpoint("PATCH /applications/{id}", editing),
  action("editApplicationAction", editing),
  endpoint("POST /applications/{id}/decide", deciding),
  action("decideApplicationAction", deciding),
  endpoint("POST /applications/{id}/withdraw", asApplicant),
  action("withdrawApplicationAction", { ...asApplicant, input: ({ id }) => ({ id }) }),
];
