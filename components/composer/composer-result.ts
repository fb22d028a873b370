import type { Forecast } from "@/components/rolls/forecast";

export interface ComposerResult {
  postedId?: string;
  rolledId?: string;
  /** Others' posts that the writer had not seen. Nothing was posted. */
  meanwhile?: { id: string; name: string; html: string }[];
  /** For a browser without JavaScript. */
  previewHtml?: string;
  forecast?: Forecast;
}
