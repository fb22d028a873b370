import { Api } from "../support/accounts";
import { expect, test } from "../support/fixtures";
import { ROWS } from "./rows/all";
import { apiEndpoints, builtActions, pagesAndRoutes } from "./support/inventory";

// An endpoint and a route may have the same name.
const inApi = (name: string) => `${name} in the API`;

test("the matrix has a row for every page, route, endpoint and action, and for nothing else", async ({ site }) => {
  const existing = [
    ...pagesAndRoutes(),
    ...apiEndpoints(await new Api(site).get("/openapi.json")).map(inApi),
    ...builtActions().map(({ name }) => name),
  ];
  const named = ROWS.map(({ name, forms }) => (forms.api ? inApi(name) : name));
  expect({
    withoutARow: existing.filter((name) => !named.includes(name)),
    noLongerThere: named.filter((name) => !existing.includes(name)),
    // A row could reach only one of them.
    sharingAName: existing.filter((name, index) => existing.indexOf(name) < index),
  }).toEqual({ withoutARow: [], noLongerThere: [], sharingAName: [] });
});
