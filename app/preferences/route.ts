import { cookies } from "next/headers";
import { LOCALE_COOKIE } from "@/app/_web/locale";
import { THEME_COOKIE, THEMES } from "@/app/_web/theme";
import { LOCALES } from "@/lib/locales";
import { localPath } from "@/lib/paths";
import { isSecure } from "@/lib/server/site/caller";

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;
const PREFERENCES = [
  { field: "locale", cookie: LOCALE_COOKIE, choices: LOCALES },
  { field: "theme", cookie: THEME_COOKIE, choices: THEMES },
];

// A route and not an action, so that the footer of every page is plain HTML. The gate refuses another site's form.
export async function POST(request: Request): Promise<Response> {
  const form = new URLSearchParams(await request.text());
  const jar = await cookies();
  for (const { field, cookie, choices } of PREFERENCES) {
    const choice = choices.find((one) => one === form.get(field));
    if (choice)
      jar.set(cookie, choice, { maxAge: YEAR_IN_SECONDS, sameSite: "lax", httpOnly: true, secure: isSecure() });
  }
  const from = URL.parse(request.headers.get("referer") ?? "");
  return new Response(null, { status: 303, headers: { Location: localPath(from && from.pathname + from.search) } });
}
