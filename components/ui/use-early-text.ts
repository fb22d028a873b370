import { useLayoutEffect, useState } from "react";
import { typeInto } from "./type-into";

/** React undoes what was typed, before the page's script arrived, in a text area that had text. This puts it back. */
export function useEarlyText(id: string): void {
  const [early] = useState(() => {
    const area = globalThis.document?.querySelector<HTMLTextAreaElement>(`textarea[id="${id}"]`);
    return area && area.value !== area.defaultValue ? { area, served: area.defaultValue, text: area.value } : null;
  });
  useLayoutEffect(() => void (early && putBack(early.area, early.text, early.served)), [early]);
}

function putBack(area: HTMLTextAreaElement, text: string, served: string): void {
  area.value = text;
  // A component that holds the text as state hears of it once React is idle, unless it has made something else of it.
  setTimeout(() => {
    if (area.value !== text && area.value !== served) return;
    area.value = served;
    typeInto(area, text);
  });
}
