import { expect, test } from "vitest";
import { mentionedIn } from "./mentions";

const NAMES = [
  "Tomás",
  "Irene Salazar",
  "Ana",
  "Ana María",
  "Capitán Ordóñez",
  "Will Turner",
  "D'Arcy",
  "El Rojo",
  "★",
];
const characters = NAMES.map((name) => ({ id: name, name }));

test.each([
  ["Miro a Tomás.", ["Tomás"]],
  ["¿tomas? ¡TOMÁS!", ["Tomás"]],
  ["Toma\u0301s", ["Tomás"]],
  ["**—Ven, _Tomás_.**", ["Tomás"]],
  ["Tomás’s hat", ["Tomás"]],
  ["Tomasa come una banana mañana", []],
  ["Irene sonríe", ["Irene Salazar"]],
  ["@irene", ["Irene Salazar"]],
  ["irene\nsalazar", ["Irene Salazar"]],
  ["Salazar", []],
  ["It will rain", []],
  ["Ana María llega", ["Ana María"]],
  ["Ana llega", ["Ana"]],
  ["El Capitán calla", []],
  ["Ordonez y Rojo", ["Capitán Ordóñez", "El Rojo"]],
  ["d’arcy", ["D'Arcy"]],
  ["https://example.org/ana y ![mapa](/images/tomas)", []],
  ["> [Tomás](/posts/abc)\n>\n> Ven, Irene.\n\nSí, Will.", ["Tomás", "Will Turner"]],
  ["> Querida Irene:", ["Irene Salazar"]],
  ["", []],
])("%j mentions %j", (text, names) => expect([...mentionedIn(text, characters)]).toEqual(names));

test("a first name that two share calls both", () => {
  const twins = ["Irene Adler", "Irene Salazar"].map((name) => ({ id: name, name }));
  expect([mentionedIn("Irene", twins).size, mentionedIn("Irene Adler", twins).size]).toEqual([2, 1]);
});
