import { expect, test } from "./support/fixtures";

test("what goes wrong in any tab is collected, to fail its journey", async ({ browse, browserErrors }) => {
  const tab = await (await browse()).context().newPage();
  await tab.route("**/broken", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: `<img src="/images/none"><script>console.error("Logged"); Promise.reject(Error("Rejected")); throw Error("Thrown")</script>`,
    }),
  );
  await tab.goto("/broken");
  await expect
    .poll(() => browserErrors.toSorted())
    .toEqual([
      expect.stringMatching(/^404 .*none$/),
      `Error: Rejected at ${tab.url()}`,
      `Error: Thrown at ${tab.url()}`,
      "Logged",
    ]);
  browserErrors.length = 0;
});
