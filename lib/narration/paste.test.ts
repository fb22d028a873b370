import fc from "fast-check";
import { expect, test } from "vitest";
import { richTextToMarks } from "./paste";
import { read, UNGUESSED } from "./testing/reading";
import { RUNS } from "./testing/texts";

const GOOGLE_DOCS = `<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1"><p dir="ltr"><span
  style="font-weight:400;white-space:pre-wrap">Entro. </span><span style="font-weight:700">Hola, </span><span
  style="font-weight:700">Ana.</span></p><br><p><span style="font-style:italic">Ojalá.</span></p></b>`;
const WORD = `<html><head><title>Doc</title><style>p { margin: 0 }</style></head><body><!--StartFragment-->
  <p class=MsoNormal><b style='mso-bidi-font-weight:normal'>¡Alto!&nbsp;</b>grito
  fuerte.<o:p></o:p></p><p class=MsoNormal><o:p>&nbsp;</o:p></p><p><i>No.</i></p></body></html>`;

test.each([
  [GOOGLE_DOCS, "Entro. **Hola, Ana.**\n\n*Ojalá.*"],
  [WORD, "**¡Alto!** grito fuerte.\n\n*No.*"],
  ["<strong>a <em>b</em> c</strong> <b><i>d</i></b>", "**a *b* c** ***d***"],
  ["<b><i>a</i></b>", "***a***"],
  ['<b>a <span style="font-weight: 400">b</span></b><b> </b>', "**a** b"],
  ["<b>a<br>b<br><br>c</b>", "**a**\n**b**\n\n**c**"],
  ["<div>a</div><div>b</div><div><br></div><div>c</div>", "a\nb\n\nc"],
  ["1<b>2</b>3", "1[b]2[/b]3"],
  [
    '¡Ve!<a href="https://example.org/a (b)">al [mapa] </a>ya',
    "¡Ve\\![al \\[mapa\\]](https://example.org/a%20%28b%29) ya",
  ],
  ['<a href="javascript:x">a</a><script>b</script>', "a"],
  ['<img src="https://example.org/a.png" alt="mapa"><img src="data:a">', "[mapa](https://example.org/a.png)"],
  ["<h2><b>Uno</b></h2><hr><blockquote><p>a</p><p>b</p></blockquote>c", "## Uno\n\n---\n\n> a\n>\n> b\n\nc"],
  ["<ul><li><p>a</p></li><li>b</li></ul><ol start=3><li>c<li>d</ol>", "• a\n• b\n\n3. c\n4. d"],
  ["<table><tr><td><p>a</p><td>b<tr><td>c<td>d</table>", "a | b\nc | d"],
  ["<pre>a\nb</pre>", "a\nb"],
  ["*a* _b_ [b]c[/b] [d](/e)", "\\*a\\* \\_b\\_ \\[b]c\\[/b] [d\\](/e)"],
  ["<p># a</p><p>&gt; b</p>", "\\# a\n\n\\> b"],
  ['[Radio](bajo) —2*3 "a_b" https://example.org/_a_/b', '[Radio](bajo) —2*3 "a_b" https://example.org/_a_/b'],
  ["[private=Ana]a[/private]", "[private=Ana]a[/private]"],
])("%j", (html, text) => {
  expect(richTextToMarks(html)).toBe(text);
});

test("pasted text reads the same once rendered", () => {
  const texts = fc.string({ unit: fc.constantFrom("a", "1", " ", "*", "_", "\\", "[b]", "[/b]", "!"), maxLength: 3 });
  const runs = fc.array(fc.tuple(fc.constantFrom("span", "b", "i"), texts), { maxLength: 6 });
  const squeezed = (parts: string[]) => parts.join("").replaceAll(" ", "");
  fc.assert(
    fc.property(runs, (pasted) => {
      const html = pasted.map(([name, text]) => `<${name}>${text}</${name}>`).join("");
      const { visible, speech, thought } = read(`Y ${richTextToMarks(html)}`, UNGUESSED);
      const textIn = (wanted: string) => pasted.filter(([name]) => name === wanted).map(([, text]) => text);
      expect(squeezed([visible])).toBe(squeezed(["Y", ...pasted.map(([, text]) => text)]));
      expect(squeezed(speech)).toBe(squeezed(textIn("b")));
      expect(squeezed(thought)).toBe(squeezed(textIn("i")));
    }),
    RUNS,
  );
});
