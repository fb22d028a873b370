import type { ReactNode } from "react";
import { visitor } from "@/app/_web/visitor";
import { LiveUpdates } from "@/components/live/live-updates";
import { stampOf } from "@/lib/server/live/stamp";
import type { ScenePage, ThreadItem } from "@/lib/server/scenes/page";
import { speakerName } from "@/messages/speaker-name";
import type { T } from "@/messages/translate";

/** Keeps a scene's last page up to date. It stands straight after the thread. */
export async function LiveScene({ page }: { page: ScenePage }): Promise<ReactNode> {
  const { viewer, t } = await visitor();
  return (
    <LiveUpdates
      key={page.scene.id}
      sceneId={page.scene.id}
      stamp={stampOf(page)}
      items={page.items.map((item) => ({ id: item.id, news: newsOf(item, viewer?.name, t) }))}
      language={page.campaign.language}
      words={{
        narrator: t("common.narrator"),
        denied: t("live.denied"),
        unwritable: t("live.unwritable"),
        reload: t("live.reload"),
      }}
    />
  );
}

function newsOf(item: ThreadItem, ownName: string | undefined, t: T): string | null {
  switch (item.type) {
    case "post":
      return item.post.authorName === ownName ? null : t("live.newPost", { name: speakerName(item.post.speaker, t) });
    case "roll":
      return item.roll.rollerName === ownName ? null : t("live.newRoll", { name: item.roll.name });
    case "call":
      return t("live.newCall");
  }
}
