import { bookRoute } from "@/app/_web/book";
import { PRINTABLE } from "@/lib/server/book/printable";

const download = bookRoute(PRINTABLE);

// Shown and not saved, since its images need the reader's sign-in.
export const GET: typeof download = async (request, context) => {
  const response = await download(request, context);
  response.headers.delete("Content-Disposition");
  return response;
};
