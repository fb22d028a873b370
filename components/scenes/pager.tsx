import type { ReactNode } from "react";
import { paths } from "@/lib/paths";
import type { ScenePage } from "@/lib/server/scenes/page";
import type { T } from "@/messages/translate";

export function Pager({ page, towards, t }: { page: ScenePage; towards: "earlier" | "later"; t: T }): ReactNode {
  const { scene, items, borrowed } = page;
  if (!(towards === "earlier" ? page.hasEarlier : page.hasLater)) return null;
  const link = (query: Record<string, string>, label: string, rel?: string): ReactNode => (
    <a
      className="button"
      rel={rel}
      href={`${paths.scene(scene.id)}?${new URLSearchParams({ ...query, ...(borrowed && { as: borrowed.id }) })}`}
    >
      {label}
    </a>
  );
  return (
    <nav className="flex flex-wrap justify-between gap-2" aria-label={t(`scenes.${towards}`)}>
      {towards === "earlier"
        ? link({ page: "first" }, `⇤ ${t("scenes.first")}`)
        : link({ after: items.at(-1)?.id ?? "" }, `${t("scenes.later")} →`, "next")}
      {towards === "earlier"
        ? link({ before: items[0]?.id ?? "" }, `← ${t("scenes.earlier")}`, "prev")
        : link({ page: "last" }, `${t("scenes.last")} ⇥`)}
    </nav>
  );
}
