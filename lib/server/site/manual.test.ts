import { isLiteralElement, parse } from "@formatjs/icu-messageformat-parser";
import { describe, expect, test } from "vitest";
import { LOCALES } from "@/lib/locales";
import { GUIDES, paths } from "@/lib/paths";
import { RuleRefusal } from "@/lib/rules/game/breach";
import { common } from "@/lib/rules/phrase";
import { SYSTEM_IDS } from "@/lib/rules/registry";
import { MESSAGES, translatorFor } from "@/messages";
import { flatten } from "@/messages/testing";
import { refusalMessage, refusalOnPage } from "@/messages/translate";
import { guidePage, rulesPage } from "./manual";

const htmlOf = ({ intro, sections }) => [intro, ...sections.map(({ html }) => html)].join("\n");
const found = (page, pattern) => [...htmlOf(page).matchAll(pattern)].map(([, match]) => match);

/** A guide quotes a message up to its first value, colon or ellipsis. */
function labelsOf(locale) {
  return flatten(MESSAGES[locale]).map(([key, message]) => {
    const [first] = parse(message);
    return { key, label: isLiteralElement(first) ? first.value.split(/[:…]/)[0].trim() : null };
  });
}

describe.each(GUIDES)("the %s guide", (guide) => {
  test("has in bold only labels of the interface, the same ones in each language", async () => {
    const [english, ...others] = await Promise.all(
      ["en", ...LOCALES.filter((locale) => locale !== "en")].map(async (locale) => {
        const labels = labelsOf(locale);
        return found(await guidePage(guide, locale), /<strong>(.*?)<\/strong>/g).map((text) => ({
          text,
          keys: labels.filter(({ label }) => label === text).map(({ key }) => key),
        }));
      }),
    );
    expect(english.length).toBeGreaterThan(20);
    expect([english, ...others].flat().filter(({ keys }) => keys.length === 0)).toEqual([]);
    for (const translated of others) {
      const unmatched = (some, rest) =>
        some.filter(({ keys }) => !rest.some((other) => other.keys.some((key) => keys.includes(key))));
      expect([...unmatched(english, translated), ...unmatched(translated, english)]).toEqual([]);
    }
  });

  test.each(LOCALES)("links to the other guide and to each game's rules, in %s", async (locale) => {
    const others = GUIDES.filter((one) => one !== guide);
    const links = found(await guidePage(guide, locale), /href="(.*?)"/g);
    expect(links.sort()).toEqual([...others.map(paths.guide), ...SYSTEM_IDS.map(paths.rules)].sort());
  });
});

test.each([...GUIDES.map((id) => [id, guidePage]), ...SYSTEM_IDS.map((id) => [id, rulesPage])])(
  "%s has as many sections in each language, with no stray line break or link",
  async (id, read) => {
    const pages = await Promise.all(LOCALES.map((locale) => read(id, locale)));
    expect(new Set(pages.map(({ sections }) => sections.length)).size).toBe(1);
    for (const page of pages) {
      expect(page.sections.length).toBeGreaterThan(1);
      expect(htmlOf(page)).not.toMatch(/<br>|\]\(/);
    }
  },
);

test.each(LOCALES)("a refusal says what is wrong first, and links to its rule's row, in %s", async (locale) => {
  const t = translatorFor(locale);
  const refusal = new RuleRefusal("fudge", { rule: "D9", text: common("setAside") }, true);
  const sentence = { en: "The rule was set aside", es: "Se pasó por alto la regla" }[locale];
  expect(refusalMessage(refusal, t)).toBe(`${sentence} (${{ en: "rule", es: "regla" }[locale]} D9).`);
  expect(refusalOnPage(refusal, t)).toMatchObject({ message: `${sentence}.`, link: { href: "/rules/fudge#D9" } });
  expect(found(await rulesPage("fudge", locale), /<tr id="(.*?)">/g)).toContain("D9");
  expect(found(await rulesPage("d20", locale), /<tr id="(.*?)">/g)).toHaveLength(35);
  expect(found(await rulesPage("ryf", locale), /<tr id="(.*?)">/g)).toHaveLength(28);
});
