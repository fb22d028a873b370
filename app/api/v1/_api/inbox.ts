import { getMailPreferences, mailPreferencesInput, setMailPreferences } from "@/lib/server/mail/preferences";
import { getInbox, inboxQuery, markAllRead, markRead } from "@/lib/server/notifications/inbox";
import { getTuning, tune, tuningInput } from "@/lib/server/notifications/tuning";
import { publicUrl } from "@/lib/server/site/settings";
import { headline } from "@/messages/headline";
import { endpoint, thenAnswer } from "./endpoint";

export const inboxEndpoints = [
  endpoint(
    { method: "GET", path: "/notifications", summary: "Your inbox, newest first", input: inboxQuery, open: false },
    async ({ viewer, t }, query) => {
      const inbox = await getInbox(viewer, query);
      const notifications = inbox.notifications.map((view) => {
        const { path, ...fields } = view;
        return { ...fields, text: headline(view, t), url: publicUrl(path) };
      });
      return { ...inbox, notifications };
    },
  ),
  endpoint({ method: "POST", path: "/notifications/read", summary: "Mark all your notifications read" }, ({ viewer }) =>
    markAllRead(viewer),
  ),
  endpoint(
    { method: "POST", path: "/notifications/{id}/read", summary: "Mark a notification read" },
    ({ viewer, id }) => markRead(viewer, id),
  ),
  endpoint(
    {
      method: "GET",
      path: "/campaigns/{id}/notifications",
      summary: "What you hear of a campaign, and how",
      open: false,
    },
    ({ viewer, id }) => getTuning(viewer, id),
  ),
  endpoint(
    {
      method: "PATCH",
      path: "/campaigns/{id}/notifications",
      summary: "Choose what you hear of a campaign, and how",
      input: tuningInput,
    },
    thenAnswer(tune, getTuning),
  ),
  endpoint(
    { method: "GET", path: "/account/mail", summary: "Your address and mail settings", open: false },
    ({ viewer }) => getMailPreferences(viewer),
  ),
  endpoint(
    {
      method: "PATCH",
      path: "/account/mail",
      summary: "Choose when mail comes, and in what language",
      input: mailPreferencesInput,
    },
    async ({ viewer }, input) => {
      await setMailPreferences(viewer, input);
      return getMailPreferences(viewer);
    },
  ),
];
