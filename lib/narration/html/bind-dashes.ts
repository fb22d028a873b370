const TAG_OR_DASH = /<(?:[^>"]|"[^"]*")*>|—/g;
const BEFORE_OPENING = /^[\s>]?$/;
const AFTER_CLOSING = /^[\s.,;:<]?$/;

/**
 * For display. A browser breaks a line on either side of a dash, which strands the one that opens or closes an aside
 * in dialogue. The styles join each such dash to its word, and add nothing to the text that is copied.
 */
export function bindDashes(html: string): string {
  if (!html.includes("—")) return html;
  return html.replace(TAG_OR_DASH, (found: string, at: number) => {
    if (found !== "—") return found;
    const [before, after] = [html.charAt(at - 1), html.charAt(at + 1)];
    if (/\S/.test(before) && AFTER_CLOSING.test(after) && !opensMarkup(html, at))
      return `<span data-dash="closes">—</span>`;
    if (BEFORE_OPENING.test(before) && /\S/.test(after)) return `<span data-dash="opens">—</span>`;
    return found;
  });
}

function opensMarkup(html: string, at: number): boolean {
  return /^<[a-z]/.test(html.slice(at + 1, at + 3)) && html.slice(at + 1, at + 4) !== "<br";
}
