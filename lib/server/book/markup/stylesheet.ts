/** For the EPUB and the printed page. It sets no font and no colour, which are the e-reader's to choose. */
export const STYLESHEET = `body { overflow-wrap: break-word; }
h1, h2, h3 { font-weight: normal; line-height: 1.25; page-break-after: avoid; }
p { margin: 0 0 0.6em; orphans: 2; widows: 2; }
img { max-width: 100%; max-height: 95vh; }
p img { display: block; margin: 0.8em auto; }
a { color: inherit; }
hr { margin: 1.5em 40%; }
pre { white-space: pre-wrap; }
blockquote { margin: 0.8em 0; padding-left: 1em; border-left: 1px solid gray; }
table { margin: 0.8em 0; border-collapse: collapse; }
th, td { padding: 0.2em 0.5em; border: 1px solid gray; }
[data-tag] { font-family: sans-serif; font-size: 0.75em; font-style: normal; text-transform: uppercase; }
.cover { text-align: center; }
.title-page { margin-top: 20%; text-align: center; }
.title-page h1, .chapter h2, h2.chapter { font-variant: small-caps; letter-spacing: 0.03em; }
.chapter { margin: 3em 0 2em; text-align: center; }
.chapter h2 { font-size: 1.6em; }
.passage { margin-bottom: 1.2em; }
.secret { padding-left: 0.8em; border-left: 2px dotted gray; }
.speaker { margin: 1.4em 0 0.4em; font-size: 1em; font-variant: small-caps; letter-spacing: 0.05em; }
.portrait { width: 2.2em; height: 2.2em; margin-right: 0.5em; border-radius: 50%; vertical-align: middle; }
.cast .portrait { width: 5em; height: 5em; }
.label, .aside { font-family: sans-serif; font-size: 0.85em; }
.aside { page-break-inside: avoid; }
.aside .label { font-size: 1em; }
`;
