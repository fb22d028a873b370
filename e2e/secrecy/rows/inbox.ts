import { TOPICS } from "../../../lib/server/notifications/kinds";
import { mentionOf } from "../secrets/inbox";
import { itsOwner, signedIn } from "../support/things";
import { action, endpoint, page, route } from "./row";

const PREFERENCES = { mailMode: "instant", locale: "en", timeZone: "Europe/Madrid" };
const inCampaign = { aim: "campaign", who: signedIn };
const own = { aim: "notification", who: itsOwner };

// A link works for whoever holds it, so these try a guess. Every viewer's address is confirmed already.
const guessed = { id: () => "guessed" };
const refused = (input = {}) => ({
  who: () => [],
  input: () => input,
  denials: ["linkExpired", "nothingToConfirm"],
});

export const inboxRows = [
  page("/inbox", { variant: "?after", aim: "notification", query: ({ id }) => ({ after: id }) }),
  page("/inbox/[id]", { ...own, marksRead: true }),
  endpoint("GET /notifications", { who: signedIn }),
  endpoint("POST /notifications/read", { who: signedIn }),
  endpoint("POST /notifications/{id}/read", { ...own, spare: (table) => mentionOf(table, "author") }),

  page("/campaigns/[id]/notifications", inCampaign),
  action("tuneAction", { ...inCampaign, input: ({ id }) => ({ id, topics: TOPICS }) }),
  endpoint("GET /campaigns/{id}/notifications", inCampaign),
  endpoint("PATCH /campaigns/{id}/notifications", { ...inCampaign, input: () => ({ topics: TOPICS }) }),

  page("/account/mail", { who: signedIn }),
  endpoint("GET /account/mail", { who: signedIn }),
  endpoint("PATCH /account/mail", { who: signedIn, input: () => PREFERENCES }),
  action("setMailPreferencesAction", { who: signedIn, input: () => PREFERENCES }),
  action("changeAddressAction", {
    who: signedIn,
    input: (_, __, { password, email }) => ({ currentPassword: password, email }),
  }),
  action("resendConfirmationAction", refused()),

  page("/confirm-address"),
  page("/confirm-address/[id]", guessed),
  action("confirmAddressAction", refused({ code: "guessed" })),
  page("/forgot-password"),
  action("requestResetAction", { input: () => ({ name: "author" }) }),
  page("/reset-password/[id]", guessed),
  action("resetPasswordAction", refused({ code: "guessed", newPassword: "a long guess" })),
  page("/unsubscribe/[id]", guessed),
  action("unsubscribeAction", refused({ code: "guessed" })),
  route("GET /unsubscribe/[id]/one-click", guessed),
  route("POST /unsubscribe/[id]/one-click", { ...guessed, ...refused() }),
];
