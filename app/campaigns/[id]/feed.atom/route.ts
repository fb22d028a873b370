import { feedRoute } from "@/app/_web/book";
import { getCampaignFeed } from "@/lib/server/feeds/feed";

export const GET = feedRoute(getCampaignFeed);
