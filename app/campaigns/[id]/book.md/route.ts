import { bookRoute } from "@/app/_web/book";
import { MARKDOWN } from "@/lib/server/book/markdown/markdown";

export const GET = bookRoute(MARKDOWN);
