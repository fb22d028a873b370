import type { Locale } from "@/lib/locales";
import en from "@/messages/en/composer.json";
import es from "@/messages/es/composer.json";

const WORDS: Record<Locale, typeof en.offline> = { en: en.offline, es: es.offline };

const STYLE = `
  :root { color-scheme: light dark }
  body { margin: 0; font: 1.125rem/1.5 Georgia, serif; background: light-dark(#f5efe0, #111a24); color: light-dark(#20272f, #e6dfcd) }
  header, main { padding: 0.6rem max(1rem, 50% - 21rem) }
  header { background: #17293d; color: #f5efe0; border-bottom: 4px double #d9b45f; font-size: 1.5rem; font-variant: small-caps }
  h1 { font-weight: normal }
  button { font: inherit; min-height: 2.75rem; padding-inline: 1rem; border: 0; border-radius: 0.375rem; background: #1b4a6b; color: #f5efe0 }`;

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
  <style>${STYLE}</style>
  <header>Bitácora</header>
  <main>${sections.join("")}</main>
  <script>${SCRIPT}</script>
</html>`;
