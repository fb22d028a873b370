import { bookRoute } from "@/app/_web/book";
import { EPUB } from "@/lib/server/book/epub/epub";

export const GET = bookRoute(EPUB);
