import { BARE_STYLE } from "@/components/site/bare-style";
import type { Locale } from "@/lib/locales";
import en from "@/messages/en/composer.json";
import es from "@/messages/es/composer.json";

const WORDS: Record<Locale, typeof en.offline> = { en: en.offline, es: es.offline };

// The language is the one that `useOfflinePage` left. Without it, the page speaks them all.
const SCRIPT = `
  addEventListener("online", () => location.reload());
  try {
    const lang = JSON.parse(localStorage.getItem("bitacora.language"));
    if (lang) document.documentElement.lang = lang;
    for (const section of document.querySelectorAll("section")) if (lang && section.lang !== lang) section.remove();
  } catch {}`;

const sections = Object.entries(WORDS).map(
  ([lang, { title, help, drafts, retry }]) =>
    `<section lang="${lang}"><h1>${title}</h1><p>${help}</p><p>${drafts}</p><button onclick="location.reload()">${retry}</button></section>`,
);

/** It shows no draft: with no server, there is no telling whether the one who wrote it is still signed in. */
export const OFFLINE_PAGE = `<!doctype html>
<html lang="en">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>Bitácora</title>
  <link rel="icon" href="data:,">
  <style>${BARE_STYLE}</style>
  <header>Bitácora</header>
  <main>${sections.join("")}</main>
  <script>${SCRIPT}</script>
</html>`;
