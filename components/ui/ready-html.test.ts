import fc from "fast-check";
import { createElement as h, Fragment } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { withReadyHtml } from "./ready-html";

const Card = ({ children }) => h("article", { id: "card" }, children);
const text = fc.string({ unit: fc.constantFrom(..."<>&\"' aé—\n/="), maxLength: 12 });
const attributes = fc.record(
  {
    className: text,
    title: text,
    hidden: fc.boolean(),
    "aria-hidden": fc.boolean(),
    "data-count": fc.option(fc.integer()),
    style: fc.record({ "--hue": fc.nat() }, { noNullPrototype: true }),
  },
  { requiredKeys: [], noNullPrototype: true },
);
const { node } = fc.letrec((tie) => ({
  children: fc.array(tie("node"), { maxLength: 4 }),
  node: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(text, fc.nat(), fc.constantFrom(null, undefined, true, false)),
    attributes.map((props) => h("br", props)),
    text.map((html) => h("div", { dangerouslySetInnerHTML: { __html: html } })),
    fc
      .tuple(fc.constantFrom("p", "span"), attributes, tie("children"))
      .map(([tag, props, all]) => h(tag, props, ...all)),
    fc.tuple(fc.constantFrom(Fragment, Card), tie("children")).map(([type, all]) => h(type, null, ...all)),
  ),
}));

test("gives the HTML that React would, whatever the text", () => {
  fc.assert(
    fc.property(node, (contents) => {
      const element = h(Card, { key: "kept" }, contents);
      const ready = withReadyHtml(element);
      expect(ready).toMatchObject({ key: "kept", props: { children: undefined } });
      expect(renderToStaticMarkup(ready)).toBe(renderToStaticMarkup(element));
    }),
    { numRuns: 500 },
  );
});

const clientComponent = Object.assign(() => expect.unreachable(), { $$typeof: Symbol.for("react.client.reference") });

test.each([
  ["a field", h("input")],
  ["a form's action", h("form", { action: () => undefined })],
  ["a drawing", h("svg", { strokeWidth: 2 })],
  ["a client component", h(clientComponent)],
  ["an event handler", h("button", { onClick: () => undefined })],
  ["a component that waits", h(async () => "later")],
  ["a style that needs units", h("p", { style: { width: 3 } })],
])("leaves to React an element with %s in it", (_, inner) => {
  const element = h(Card, null, h("p", null, "Text"), h("div", null, inner));
  expect(withReadyHtml(element)).toBe(element);
});
