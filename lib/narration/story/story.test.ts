import { describe, expect, test } from "vitest";
import { renderText } from "../render";
import type { TextStyle } from "../style";
import { QUOTES, read, STORY, textIn, UNGUESSED } from "../testing/reading";

/** Each text, and its HTML in short: `S⟨speech⟩`, `W⟨whisper⟩`, `T⟨thought⟩`, `#⟨tag⟩`. No second entry means unchanged. */
type Table = ([string] | [string, string])[];

function sketch(text: string, style: TextStyle): string {
  const { elements, named } = read(text, style);
  for (const { tagName, properties, children } of elements) {
    const sign = { strong: "dataWhisper" in properties ? "W" : "S", em: "T", span: "#" }[tagName];
    if (!sign) continue;
    children.unshift({ type: "text", value: `${sign}⟨` });
    children.push({ type: "text", value: "⟩" });
  }
  return named("p").map(textIn).join("\n\n");
}

function check(table: Table, style = STORY): void {
  test.each(table.map(([text, expected = text]) => ({ text, expected })))("$text", ({ text, expected }) => {
    expect(sketch(text, style)).toBe(expected);
  });
}

describe("marks", () =>
  check([
    ["**a** [b]b[/b] [B]c[/B]", "S⟨a⟩ S⟨b⟩ S⟨c⟩"],
    ["*a* _b_ [i]c[/i]", "T⟨a⟩ T⟨b⟩ T⟨c⟩"],
    ["***Calla*** digo", "W⟨Calla⟩ digo"],
    ["digo**¡ven!**y*¿irá?*pienso", "digoS⟨¡ven!⟩yT⟨¿irá?⟩pienso"],
    ["Digo ** hola ** y **adiós **ya", "Digo  S⟨hola⟩  y S⟨adiós⟩ ya"],
    ["**Uno\ndos** *tres\ncuatro*", "S⟨Uno\ndos⟩ T⟨tres\ncuatro⟩"],
    ["**Uno\n\ndos**"],
    ["**Uno\n**Dos**", "**Uno\nS⟨Dos⟩"],
    ["**a *b* c**", "S⟨a T⟨b⟩ c⟩"],
    ["*a **b** c*", "T⟨a S⟨b⟩ c⟩"],
    ["***a* b**", "S⟨T⟨a⟩ b⟩"],
    ["**a *b***", "S⟨a T⟨b⟩⟩"],
    ["**a***b*", "S⟨a⟩T⟨b⟩"],
    ["**a****b**", "S⟨ab⟩"],
    ["*a ***b*** c*", "T⟨a W⟨b⟩ c⟩"],
    ["**Eres un c**** y lo sabes**", "S⟨Eres un c**** y lo sabes⟩"],
    ["*nota y *duda*", "*nota y T⟨duda⟩"],
    ["el_viejo_muelle y 1_000_000"],
    ["2*3 y 4*5, 2 * 3 * 4"],
    ["* * *"],
    ["***\nAmanece\n***"],
    ["Firma: ____ y ____"],
    ["**sin cerrar, *ni esta, _ni esta"],
    ["[b]sin cerrar [/i]"],
    ["\\*a\\* \\_b\\_ \\[b]c[/b] C:\\ruta", "*a* _b_ [b]c[/b] C:\\ruta"],
    ["`a` ~~b~~ &amp;"],
  ]));

describe("tags", () =>
  check([
    ["[Radio] Nada.", "#⟨Radio⟩ Nada."],
    ["{ Radio }:Nada.", "#⟨Radio⟩ Nada."],
    ["[Radio:] Nada.", "#⟨Radio⟩ Nada."],
    ["Uno\n[Radio] dos", "Uno\n#⟨Radio⟩ dos"],
    [`[${"ñ".repeat(40)}] a`, `#⟨${"ñ".repeat(40)}⟩ a`],
    [`[${"ñ".repeat(41)}] a`],
    ["[Radio]{En ruso} (bajo): **Da.**", "#⟨Radio⟩ #⟨En ruso⟩ #⟨bajo⟩ S⟨Da.⟩"],
    ["[Radio] (ruido) Nada.", "#⟨Radio⟩ (ruido) Nada."],
    ["Leo [sic] y sigo."],
    ["Digo[Bajo]**ven**", "Digo #⟨Bajo⟩ S⟨ven⟩"],
    ["(Bajo) digo **ven**", "(Bajo) digo S⟨ven⟩"],
    ["(Bajo)\n**Ven**", "(Bajo)\nS⟨Ven⟩"],
    ["(Bajo) *Ven*", "(Bajo) T⟨Ven⟩"],
    ["(Bajo) - **Ven**", "#⟨Bajo⟩ - S⟨Ven⟩"],
    ["(Gritando) —¡Ven!", "#⟨Gritando⟩ —S⟨¡Ven!⟩"],
    ["Giro. [Bajo] —Ven.", "Giro. #⟨Bajo⟩ —S⟨Ven.⟩"],
    ["[Radio - canal 2]: - Te oigo.", "#⟨Radio - canal 2⟩ - S⟨Te oigo.⟩"],
    ["—[Bajo] Ven.", "—#⟨Bajo⟩ S⟨Ven.⟩"],
    ["Giro. **(Bajo) Ven.**", "Giro. #⟨Bajo⟩ S⟨Ven.⟩"],
    ["**[Radio]** —Te oigo.", "#⟨Radio⟩ —S⟨Te oigo.⟩"],
    ["**Hola. [En francés] Salut.**", "S⟨Hola.⟩ #⟨En francés⟩ S⟨Salut.⟩"],
    ["**Es (creo) tu [sic] turno**", "S⟨Es (creo) tu [sic] turno⟩"],
    ["**Ven** [bajo]", "S⟨Ven⟩ [bajo]"],
    ["[…] y sigo"],
    ["\\[Radio] Nada.", "[Radio] Nada."],
  ]));

describe("dashes", () =>
  check([
    ...["—", "–", "―", "-", "--"].map((dash): Table[0] => [
      `${dash}Ven ${dash}digo${dash}, corre.`,
      `${dash}S⟨Ven⟩ ${dash}digo${dash}, S⟨corre.⟩`,
    ]),
    ...[".", "!", "?", "…", ":", "»", '"'].map((end): Table[0] => [`Giro${end} —Ven.`, `Giro${end} —S⟨Ven.⟩`]),
    ["Giro. - ¿Vienes?", "Giro. - S⟨¿Vienes?⟩"],
    ["Giro. -¡Él!", "Giro. -S⟨¡Él!⟩"],
    ["Giro. —y sigo"],
    ["Giro.—Ven"],
    ["Giro, —Ven"],
    ["—Ven—digo—ya", "—S⟨Ven⟩—digo—S⟨ya⟩"],
    ["—Ven —digo.\nMe voy.", "—S⟨Ven⟩ —digo.\nMe voy."],
    ["-2 grados fuera."],
    ["—2 grados, y de 10-12 nudos.", "—S⟨2 grados, y de 10-12 nudos.⟩"],
    [">>Y otra cosa —añado.", ">>S⟨Y otra cosa⟩ —añado."],
    [">> Y otra.", ">> S⟨Y otra.⟩"],
    ["Sigo » recto"],
    ["—Ven. *Ojalá - no.* Ya.", "—S⟨Ven.⟩ T⟨Ojalá - no.⟩ S⟨Ya.⟩"],
    ["*Ojalá.* —Ven.", "T⟨Ojalá.⟩ —S⟨Ven.⟩"],
    ["—Ven —digo— **ya**\n—Voy", "—Ven —digo— S⟨ya⟩\n—S⟨Voy⟩"],
    ["—Ven \\- ya", "—S⟨Ven - ya⟩"],
    ["\\—Ven", "—Ven"],
    ["—Mira https://example.org/-/_a_/b ya", "—S⟨Mira https://example.org/-/_a_/b ya⟩"],
  ]));

describe("quotation marks among dashes", () =>
  check([
    ["Giro. “No” pienso. «Ya.» <<Sí>>", "Giro. T⟨“No”⟩ pienso. T⟨«Ya.»⟩ T⟨<<Sí>>⟩"],
    ['—Ven. "No —jamás— vendrá." Corre.', '—S⟨Ven.⟩ T⟨"No —jamás— vendrá."⟩ S⟨Corre.⟩'],
    ['Pienso: "No".', 'Pienso: T⟨"No"⟩.'],
    ['—Dijo: "No".', '—S⟨Dijo: "No".⟩'],
    ['—Ven —digo, y pienso: "No".', '—S⟨Ven⟩ —digo, y pienso: T⟨"No"⟩.'],
    ['—Sube al "Marta" ya.', '—S⟨Sube al "Marta" ya.⟩'],
    ['"Uno" y *dos*', '"Uno" y T⟨dos⟩'],
    ['**Ven.** "No vendrá."', 'S⟨Ven.⟩ T⟨"No vendrá."⟩'],
    ['**Ven. "Ya."**', 'S⟨Ven. "Ya."⟩'],
    ['"Sin cerrar'],
    ['\\"No" pienso', '"No" pienso'],
  ]));

describe("dialogue in quotes", () =>
  check(
    [
      ['"Go" I say. «Now» <<Run>>', 'S⟨"Go"⟩ I say. S⟨«Now»⟩ <<Run>>'],
      ['I say, "go" and add: "now"', 'I say, S⟨"go"⟩ and add: S⟨"now"⟩'],
      ...[",", ".", "!", "?", "…", "—"].map((end): Table[0] => [`I say “go${end}”`, `I say S⟨“go${end}”⟩`]),
      ['(Softly) "Go"', '#⟨Softly⟩ S⟨"Go"⟩'],
      ['It is 6" long. "Yes."', 'It is 6" long. S⟨"Yes."⟩'],
      ['**Go.** "Now."', 'S⟨Go.⟩ "Now."'],
      ['*"No," I think.*', 'T⟨"No," I think.⟩'],
      ["—Go —I say."],
    ],
    QUOTES,
  ));

describe("with guessing off", () =>
  check([["—Ven.\n«No.»"], ["(Bajo) —Ven."], ["[Radio] **Ven** *no*", "#⟨Radio⟩ S⟨Ven⟩ T⟨no⟩"]], UNGUESSED));

test.each([
  ["a\nb\n\nc", "<p>a<br>\nb</p>\n<p>c</p>"],
  ["a\n  ----  \nb", "<p>a</p>\n<hr>\n<p>b</p>"],
  ["> a\n>\n> > b\nc", "<blockquote><p>a</p>\n<blockquote><p>b</p></blockquote></blockquote>\n<p>c</p>"],
  ['# "Uno"\n## *Dos*\n###### Tres', '<h3>"Uno"</h3>\n<h4><em>Dos</em></h4>\n<h6>Tres</h6>'],
  ["#1 del día\n===", "<p>#1 del día<br>\n===</p>"],
  ["* a\n+ b\n1. c\n```", "<p>* a<br>\n+ b<br>\n1. c<br>\n```</p>"],
  ["", ""],
])("blocks: %j", (text, html) => {
  expect(renderText(text, STORY).html).toBe(html);
});
