import { Fragment, type ReactNode } from "react";
import { Section } from "@/components/ui/page";
import { paths } from "@/lib/paths";
import type { SheetItem, SheetPanel, Warning } from "@/lib/rules/sheets/contract";
import { say, type T } from "@/messages/translate";
import { PrivateMark } from "./private-mark";
import { MeterView } from "./status";

export function SheetPanels({ panels, t }: { panels: SheetPanel[]; t: T }): ReactNode {
  return panels.map((panel, index) => (
    <Fragment key={index}>
      <PrivateMark parts={panels} at={index} t={t} />
      <Section title={say(panel.title, t)}>
        <div className="sheet-items">
          {panel.items.map((item, itemIndex) => (
            <div key={itemIndex} data-type={item.type}>
              <Item item={item} under={say(panel.title, t)} t={t} />
            </div>
          ))}
        </div>
      </Section>
    </Fragment>
  ));
}

export function SheetWarnings({ warnings, t }: { warnings: Warning[]; t: T }): ReactNode {
  return (
    warnings.length > 0 && (
      <ul className="aside warning" aria-label={t("sheets.warnings")}>
        {warnings.map(({ text }, index) => (
          <li key={index}>{say(text, t)}</li>
        ))}
      </ul>
    )
  );
}

/** A label that would only repeat the heading which it stands `under` is left out. */
function Item({ item, under, t }: { item: SheetItem; under: string; t: T }): ReactNode {
  const eyebrow = say(item.label, t) !== under && <span className="eyebrow">{say(item.label, t)}</span>;
  switch (item.type) {
    case "gauge":
    case "boxes":
      return <MeterView meter={item} t={t} />;
    case "value":
      return (
        <>
          <span>
            {say(item.label, t)} {item.detail && <span className="hint">({say(item.detail, t)})</span>}
          </span>
          <b>{say(item.value, t)}</b>
        </>
      );
    case "text":
      return (
        <>
          {eyebrow}
          <p className="plain-text">{item.text}</p>
        </>
      );
    case "list":
      return (
        <>
          {eyebrow}
          <ul className="ruled tight">
            {item.entries.map(({ title, details, picture }, index) => (
              <li key={index} className="flex items-center justify-between gap-3">
                <div>
                  <b>{say(title, t)}</b>
                  <p className="hint">{details.map((detail) => say(detail, t)).join(" · ")}</p>
                </div>
                {picture && (
                  <img src={paths.image(picture)} alt={say(title, t)} className="sheet-picture" loading="lazy" />
                )}
              </li>
            ))}
          </ul>
        </>
      );
  }
}
