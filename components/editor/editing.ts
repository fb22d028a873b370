/** Replaces the selection as if it had been typed, so that undo still works. */
export function insertText(area: HTMLTextAreaElement, text: string): void {
  area.focus();
  // Deprecated, but the only way to edit a text area and keep its history.
  if (document.execCommand("insertText", false, text)) return;
  area.setRangeText(text, area.selectionStart, area.selectionEnd, "end");
  area.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Puts marks round the selection, or takes them off if they are there. With nothing selected, the caret goes between. */
export function toggleMarks(area: HTMLTextAreaElement, open: string, close: string): void {
  const { value } = area;
  const selected = value.slice(area.selectionStart, area.selectionEnd);
  // A double click selects the space after a word, which belongs outside the marks.
  const inner = selected.trim();
  const start = area.selectionStart + (inner ? selected.indexOf(inner) : selected.length);
  const end = start + inner.length;
  const insideBold = open === "*" && /(^|[^*])\*\*$/.test(value.slice(0, start));
  const marked = inner !== "" && value.endsWith(open, start) && value.startsWith(close, end) && !insideBold;

  if (inner === "" && value.startsWith(close, end) && !value.endsWith(open, start)) {
    area.focus();
    return area.setSelectionRange(end + close.length, end + close.length);
  }
  area.setSelectionRange(marked ? start - open.length : start, marked ? end + close.length : end);
  insertText(area, marked ? inner : open + inner + close);
  const innerStart = marked ? start - open.length : start + open.length;
  area.setSelectionRange(innerStart, innerStart + inner.length);
}
