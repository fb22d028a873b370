// What the gate and the pages agree on. A scene's earlier pages are only read, so the gate asks for them as plain HTML,
// which spares the server Next's rendering and the reader its scripts.
import type { Locale } from "@/lib/locales";
import type { Theme } from "./theme";

export interface PlainRequest {
  sceneId: string;
  /** With its query. */
  path: string;
  signInId: string | undefined;
  locale: Locale;
  theme: Theme;
  /** For its one script. */
  nonce: string;
  stylesheets: string[];
}

export interface PlainPage {
  html: string;
  /** The work that follows the answer. */
  after(): Promise<void>;
}

// Shared by every bundle in the process. Components exist only in Next's, which fills this in as it loads the page.
const shared = globalThis as { bitacoraPlainPages?: { draw?(request: PlainRequest): Promise<PlainPage | null> } };

/** `draw` gives null for a page that needs React. */
export const plainPages = (shared.bitacoraPlainPages ??= {});
