import { mentionOf } from "../secrets/inbox";
import { itsOwner, signedIn } from "../support/things";
import { action, endpoint, page, route } from "./row";

const PREFERENCES = { mailMode: "digest", locale: "en", timeZone: "Europe/Madrid" };
const TOPICS = ["mentions", "calls", "verdicts", "secrets", "edits", "turns", "table"];
const inCampaign = { aim: "campaign", who: signedIn };
const own = { aim: "notification", who: itsOwner };

// The matrix's site sends no mail, so nobody holds a link. mail.spec.ts follows real ones.
const guessed = { id: () => "guessed" };
const needsMail = (input = {}) => ({
  who: () => [],
  input: () => input,
  denials: ["linkExpired", "mailOff", "nothingToConfirm"],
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
  action("changeAddressAction", { who: signedIn, input: (_, __, { password }) => ({ currentPassword: password }) }),
  action("resendConfirmationAction", needsMail()),

  page("/confirm-address"),
  page("/confirm-address/[id]", guessed),
  action("confirmAddressAction", needsMail({ code: "guessed" })),
  page("/forgot-password"),
  action("requestResetAction", needsMail({ name: "author" })),
  page("/reset-password/[id]", guessed),
  action("resetPasswordAction", needsMail({ code: "guessed", newPassword: "a long guess" })),
  page("/unsubscribe/[id]", guessed),
  action("unsubscribeAction", needsMail({ code: "guessed" })),
  route("GET /unsubscribe/[id]/one-click", guessed),
  route("POST /unsubscribe/[id]/one-click", { ...guessed, ...needsMail() }),
];
