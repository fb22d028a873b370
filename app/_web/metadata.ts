import type { Metadata } from "next";
import { paths } from "@/lib/paths";
import { EVERYONE } from "@/lib/policy/audience";
import { GUEST_SEAT } from "@/lib/policy/seat";
import { seesCampaign } from "@/lib/policy/sight";
import { glimpse } from "@/lib/server/book/glimpse";
import type { CampaignView } from "@/lib/server/campaigns/views";
import type { ScenePage } from "@/lib/server/scenes/page";
import type { SceneView } from "@/lib/server/scenes/views";
import { publicUrl } from "@/lib/server/site/settings";
import { SITE_PAGES } from "@/lib/server/site/sitemap";
import { shorten } from "@/lib/shorten";
import { speakerName } from "@/messages/speaker-name";
import { SITE_NAME } from "./install";
import { type Onlooker, visitor } from "./visitor";

export const ICON = "/icon.svg";
const DESCRIPTION_LENGTH = 200;

/** As much of Next's `Metadata` as a campaign's pages use. */
export interface PageMetadata {
  title: string;
  description?: string | undefined;
  robots?: { index: boolean };
  alternates?: { types: { "application/atom+xml": { url: string; title: string }[] } };
  openGraph?: {
    siteName: string;
    type: "website";
    url: string;
    title: string;
    description: string | undefined;
    images: string[];
  };
}

interface Preview {
  /** By default, the campaign's synopsis. */
  description?: string | undefined;
  imageId?: string | null | undefined;
  /** The scene that the page shows. */
  scene?: Pick<SceneView, "id" | "title" | "cast"> | undefined;
}

/** The layout's. No page is for search engines until it says so, so a new one cannot forget to keep them out. */
export async function siteMetadata(): Promise<Metadata> {
  const { path, t } = await visitor();
  const open = SITE_PAGES.includes(path.split("?")[0] ?? "");
  const description = t("book.siteDescription");
  return {
    title: { default: SITE_NAME, template: `%s · ${SITE_NAME}` },
    icons: ICON,
    robots: { index: open },
    ...(open && { description, openGraph: { siteName: SITE_NAME, type: "website", url: publicUrl(path) } }),
  };
}

/** Search engines get what is public, and link previews what a guest with the link could read. */
export async function campaignMetadata(
  campaign: CampaignView,
  title: string,
  preview: Preview = {},
): Promise<Metadata> {
  return metadataAt((await visitor()).path, campaign, title, preview);
}

function metadataAt(path: string, campaign: CampaignView, title: string, preview: Preview): PageMetadata {
  const { scene, imageId } = preview;
  if (!seesCampaign(GUEST_SEAT, campaign) || (scene && scene.cast !== EVERYONE)) return { title };
  const description = shorten(preview.description || campaign.synopsis, DESCRIPTION_LENGTH) || undefined;
  const feeds = [
    ...(scene ? [{ url: publicUrl(paths.scene(scene.id, "feed.atom")), title: scene.title }] : []),
    { url: publicUrl(paths.campaign(campaign.id, "feed.atom")), title: campaign.title },
  ];
  return {
    title,
    description,
    robots: { index: campaign.visibility === "public" },
    alternates: { types: { "application/atom+xml": feeds } },
    openGraph: {
      siteName: SITE_NAME,
      type: "website",
      url: publicUrl(path),
      title,
      description,
      images: imageId ? [publicUrl(paths.image(imageId))] : [],
    },
  };
}

/** A phone shares a link with the preview of the page as its owner sees it, so only posts for everyone go into one. */
export function sceneMetadata(
  { viewer, path, t }: Onlooker,
  { campaign, scene, items }: ScenePage,
  linkedId?: string,
): PageMetadata {
  const open = items
    .flatMap((item) => (item.type === "post" ? [item.post] : []))
    .filter(({ audience, held, html }) => audience === EVERYONE && !held && html);
  const linked = open.find(({ id }) => id === linkedId);
  // Search engines and link previews come as guests. Parsing a post would slow every page of someone's game.
  const shown = linked ?? (viewer ? undefined : open[0]);
  const { text, imageId } = shown ? glimpse(shown.html) : { text: "", imageId: undefined };
  return metadataAt(path, campaign, `${scene.title} · ${campaign.title}`, {
    scene,
    description: linked && text ? `${speakerName(linked.speaker, t)}: ${text}` : text,
    imageId: imageId ?? (linked?.speaker.kind === "character" ? linked.speaker.portraitId : null),
  });
}
