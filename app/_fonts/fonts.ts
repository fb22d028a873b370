// Each face is `optional`: a page keeps the one that it was first drawn in, so no line moves under a reader's eye. On a
// slow connection, the first page is in the device's own faces. Next reads these calls as it builds, so they share nothing.
import localFont from "next/font/local";

export const serif = localFont({
  src: [
    {
      path: "../../node_modules/@fontsource-variable/literata/files/literata-latin-wght-normal.woff2",
      style: "normal",
    },
    {
      path: "../../node_modules/@fontsource-variable/literata/files/literata-latin-wght-italic.woff2",
      style: "italic",
    },
  ],
  weight: "200 900",
  display: "optional",
  adjustFontFallback: false,
  declarations: [{ prop: "font-family", value: "Literata" }],
});

export const sans = localFont({
  src: "../../node_modules/@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2",
  weight: "200 900",
  display: "optional",
  adjustFontFallback: false,
  declarations: [{ prop: "font-family", value: "Source Sans" }],
});

export const display = localFont({
  src: "../../node_modules/@fontsource/im-fell-english-sc/files/im-fell-english-sc-latin-400-normal.woff2",
  display: "optional",
  adjustFontFallback: false,
  declarations: [{ prop: "font-family", value: "IM Fell English SC" }],
});
