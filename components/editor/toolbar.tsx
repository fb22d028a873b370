"use client";

import { type KeyboardEvent, memo, type ReactNode, type RefObject } from "react";
import { useT } from "@/components/ui/translations";
import { insertText, toggleMarks } from "./editing";

const MARKS = [
  { id: "speech", open: "**", close: "**", key: "b", className: "font-bold" },
  { id: "thought", open: "*", close: "*", key: "i", className: "italic" },
  { id: "tag", open: "[", close: "] ", key: "k", className: "" },
] as const;

const SIGNS = [
  { id: "dash", sign: "—", code: "Digit1" },
  { id: "openQuote", sign: "«", code: "Digit2" },
  { id: "closeQuote", sign: "»", code: "Digit3" },
  { id: "openQuestion", sign: "¿", code: "Digit4" },
  { id: "openExclamation", sign: "¡", code: "Digit5" },
] as const;

export function handleShortcut(event: KeyboardEvent<HTMLTextAreaElement>): void {
  // AltGr arrives as Ctrl and Alt together, and types characters of its own.
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const mark = !event.shiftKey && MARKS.find(({ key }) => key === event.key.toLowerCase());
  const sign = event.shiftKey && SIGNS.find(({ code }) => code === event.code);
  if (mark) toggleMarks(event.currentTarget, mark.open, mark.close);
  if (sign) insertText(event.currentTarget, sign.sign);
  if (mark || sign) event.preventDefault();
}

export const Toolbar = memo(function Toolbar({ area }: { area: RefObject<HTMLTextAreaElement | null> }): ReactNode {
  const t = useT();
  return (
    // Keeping the focus in the text keeps a phone's keyboard open.
    <div
      role="group"
      aria-label={t("composer.toolbar")}
      className="toolbar needs-script"
      onMouseDown={(event) => event.preventDefault()}
    >
      {MARKS.map(({ id, open, close, key, className }) => (
        <button
          key={id}
          type="button"
          className={className}
          title={`Ctrl+${key.toUpperCase()}`}
          aria-keyshortcuts={`Control+${key}`}
          onClick={() => area.current && toggleMarks(area.current, open, close)}
        >
          {t(`composer.marks.${id}`)}
        </button>
      ))}
      <span className="flex">
        {SIGNS.map(({ id, sign, code }) => (
          <button
            key={id}
            type="button"
            aria-label={t(`composer.signs.${id}`, { sign })}
            title={`Ctrl+⇧+${code.at(-1)}`}
            onClick={() => area.current && insertText(area.current, sign)}
          >
            {sign}
          </button>
        ))}
      </span>
    </div>
  );
});
