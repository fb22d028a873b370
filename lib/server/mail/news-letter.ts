import { paths } from "@/lib/paths";
import { type Account, db } from "@/lib/server/db/client";
import { isAboutText } from "@/lib/server/notifications/kinds";
import { type NotificationView, viewNotifications } from "@/lib/server/notifications/views";
import { publicUrl } from "@/lib/server/site/settings";
import { translatorFor } from "@/messages";
import { byline, headline } from "@/messages/headline";
import { excerptOf } from "./excerpt";
import { type Letter, localeOf, type Paragraph } from "./letter";
import { mailModes } from "./modes";
import { unsubscribeCode } from "./unsubscribe";

const MOST_ITEMS = 40;

/** Null when nothing is left to tell: it has all been read, or gone out of sight, or mail has been turned off. */
export async function newsLetter(account: Account, kind: "instant" | "digest", ids: string[]): Promise<Letter | null> {
  const news = await stillNews(account, ids);
  const [first] = news;
  if (!first || !account.email) return null;
  const locale = localeOf(account);
  const t = translatorFor(locale);
  const clock = new Intl.DateTimeFormat(locale, {
    dateStyle: "medium",
    timeStyle: "short",
    timeZone: account.timeZone,
  });
  const shown = news.slice(0, MOST_ITEMS);
  const quoted = shown.filter(({ speaker }) => speaker).map(({ subject }) => subject.id);
  const posts = await db().post.findMany({ where: { id: { in: quoted } }, select: { id: true, html: true } });

  const item = (view: NotificationView): Paragraph[] => {
    const post = view.speaker && posts.find(({ id }) => id === view.subject.id);
    const excerpt = post && excerptOf(post.html);
    return [
      { text: headline(view, t), url: publicUrl(paths.notification(view.id)), style: "heading" },
      { text: byline(view, t) + clock.format(view.createdAt), style: "detail" },
      ...(excerpt ? [{ text: excerpt, style: "quote" } as const] : []),
    ];
  };
  const more = { text: t("mail.news.more", { count: news.length - shown.length }), url: publicUrl(paths.inbox) };
  const code = unsubscribeCode(account);
  return {
    to: account.email,
    subject:
      kind === "instant" && news.length === 1
        ? [first.campaignTitle, headline(first, t)].filter(Boolean).join(": ")
        : t(`mail.news.${kind}`, { count: news.length }),
    paragraphs: [
      ...shown.flatMap(item),
      ...(news.length > shown.length ? [more] : []),
      { text: t("mail.news.settings"), url: publicUrl(paths.mailSettings), style: "footer" },
      { text: t("mail.unsubscribe.title"), url: publicUrl(paths.unsubscribe(code)), style: "footer" },
    ],
    oneClickUrl: publicUrl(paths.unsubscribe(code, "one-click")),
  };
}

/** Without deleted posts. Oldest first, but ordinary posts come last, so that they cannot crowd out a call. */
async function stillNews(account: Account, ids: string[]): Promise<NotificationView[]> {
  const modeOf = await mailModes(db(), account);
  const rows = await db().notification.findMany({ where: { id: { in: ids }, read: false } });
  const wanted = rows.filter(({ campaignId }) => modeOf(campaignId) !== "off");
  const views = await viewNotifications(account.id, wanted);
  const rank = ({ kind }: NotificationView): number => Number(kind === "posted");
  return views
    .filter(({ kind, subject, speaker }) => speaker || subject.type !== "post" || !isAboutText(kind))
    .sort((one, other) => rank(one) - rank(other) || Number(one.createdAt) - Number(other.createdAt));
}
