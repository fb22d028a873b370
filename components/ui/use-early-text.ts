import { useEffect, useLayoutEffect, useState } from "react";
import { typeInto } from "./type-into";

interface Early {
  area: HTMLTextAreaElement;
  served: string;
  text: string;
}

/** React undoes what was typed, before the page's script arrived, in a text area that had text. This puts it back. */
export function useEarlyText(id: string): void {
  const [early] = useState((): Early | null => {
    const area = globalThis.document?.querySelector<HTMLTextAreaElement>(`textarea[id="${id}"]`);
    return area && area.value !== area.defaultValue ? { area, served: area.defaultValue, text: area.value } : null;
  });
  useLayoutEffect(() => void (early && putBack(early)), [early]);
  // After every other effect, one of which may read the form for itself.
  useEffect(() => void (early && setTimeout(tellReact, 0, early)), [early]);
}

function putBack({ area, text }: Early): void {
  area.value = text;
}

/** For a component that holds the text as state, unless it has made something else of it. */
function tellReact({ area, served, text }: Early): void {
  if (area.value !== text && area.value !== served) return;
  area.value = served;
  typeInto(area, text);
}
