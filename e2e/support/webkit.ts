// WebKit, Safari's engine, as Debian builds it. Playwright drives only a build of its own, so this goes through WebDriver,
// which gives no sight of the console.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { Builder, By, until, type WebDriver } from "selenium-webdriver";
import { freePort, stopProcess } from "../../lib/server/testing/processes";
import { test as base, expect } from "./fixtures";

const DRIVER = "/usr/bin/WebKitWebDriver";
const SCREEN = "/usr/bin/Xvfb";
const WAIT_MS = 20_000;

export const withoutWebKit = ![DRIVER, SCREEN].every(existsSync);

export const test = base.extend<{ webkit: WebKit }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  webkit: async ({}, use) => {
    const screen = spawn(SCREEN, ["-displayfd", "1"], { stdio: ["ignore", "pipe", "ignore"] });
    const [display] = await once(screen.stdout, "data");
    const port = await freePort();
    const env = { ...process.env, DISPLAY: `:${Number(display)}` };
    const driver = spawn(DRIVER, [`--port=${port}`], { env, stdio: "ignore" });
    try {
      const url = `http://127.0.0.1:${port}`;
      await expect(() => fetch(`${url}/status`)).toPass({ timeout: WAIT_MS });
      const browser = await new Builder().usingServer(url).withCapabilities({ browserName: "MiniBrowser" }).build();
      await use(new WebKit(browser));
      await browser.quit();
    } finally {
      await stopProcess(driver);
      await stopProcess(screen);
    }
  },
});

class WebKit {
  constructor(readonly browser: WebDriver) {}

  find = (css: string) => this.browser.wait(until.elementLocated(By.css(css)), WAIT_MS);
  address = () => this.browser.getCurrentUrl();
  /** Empty while there is no such element. */
  read = (css: string, property = "textContent") =>
    this.browser.executeScript("return document.querySelector(arguments[0])?.[arguments[1]] ?? ''", css, property);

  async open(url: string) {
    await this.browser.get(url);
    await this.find("html[data-ready]");
  }

  async type(css: string, text: string) {
    await (await this.find(css)).sendKeys(text);
  }

  /** Clicks the first link, button or summary with that text or title. */
  async press(name: string) {
    const named = By.xpath(`(//a | //button | //summary)[normalize-space() = "${name}" or @title = "${name}"]`);
    const control = await this.browser.wait(until.elementLocated(named), WAIT_MS);
    await this.browser.executeScript("arguments[0].scrollIntoView({ block: 'center' })", control);
    await control.click();
  }
}
