/** The site's look, for a page that cannot count on fetching its stylesheet. The colours are those of `theme.css`. */
export const BARE_STYLE = `
  :root { color-scheme: light dark }
  [data-theme="light"] { color-scheme: light }
  [data-theme="dark"] { color-scheme: dark }
  body { margin: 0; font: 1.125rem/1.5 Georgia, serif; background: light-dark(#f5efe0, #111a24); color: light-dark(#20272f, #e6dfcd) }
  header, main { padding: 0.6rem max(1rem, 50% - 22rem) }
  header { background: #17293d; color: #f5efe0; border-bottom: 4px double #d9b45f; font-size: 1.5rem; font-variant: small-caps }
  h1 { font-size: 1.875rem; font-weight: normal; font-variant: small-caps; line-height: 1.25 }
  a { display: inline-block; margin-right: 1.5rem; padding-block: 0.5rem; color: light-dark(#1b4a6b, #8fc2e3) }
  button, textarea { font: inherit; padding: 0.5rem 1rem; border-radius: 0.375rem }
  button { border: 0; background: light-dark(#1b4a6b, #8fc2e3); color: light-dark(#f5efe0, #111a24) }
  textarea { box-sizing: border-box; width: 100%; background: light-dark(#fcf9f0, #182431); color: inherit }`;
