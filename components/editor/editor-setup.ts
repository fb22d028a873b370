import type { Locale } from "@/lib/locales";
import type { HintKind, TextStyle } from "@/lib/narration/style";
import type { PlaceView } from "@/lib/server/scenes/views";

/** How a scene's text is read, for the editor's preview. */
export interface EditorSetup {
  campaignId: string;
  style: TextStyle;
  language: Locale;
  hints: HintKind[];
}

export function editorSetup({ campaign, scene }: PlaceView): EditorSetup {
  return { campaignId: campaign.id, style: scene.style, language: campaign.language, hints: campaign.hints };
}
