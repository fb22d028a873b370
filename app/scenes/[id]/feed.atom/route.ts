import { feedRoute } from "@/app/_web/book";
import { getSceneFeed } from "@/lib/server/feeds/feed";

export const GET = feedRoute(getSceneFeed);
