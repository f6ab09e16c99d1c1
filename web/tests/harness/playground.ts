// The built page, driven as a user would drive it.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import type { ElementHandle, KeyInput, Page } from "puppeteer-core";
import { BROWSERS, PATIENCE } from "./browsers.ts";
import { serve } from "./server.ts";
import { withTab } from "./tab.ts";

export const DIST = join(import.meta.dirname, "../../dist");

/** `disk` is `kata.html` alone, and `site` all of `dist` on a server. */
export type Place = "disk" | "site";
export const EVERYWHERE: Place[] = ["disk", "site"];

/** Declares a test for each browser and place. */
export function pageTest(title: string, places: Place[], body: (user: User) => Promise<void>): void {
  for (const browser of BROWSERS) {
    for (const place of places) {
      test(`${title} (${browser}, ${place})`, () =>
        withTab(browser, async (page, folder) => {
          const server = await serve(DIST);
          const url = place === "site" ? server.url : pathToFileURL(join(DIST, "kata.html")).href;
          await body(new User(page, { place, url, folder, requests: server.requests })).finally(() => server.close());
        }));
    }
  }
}

interface Surroundings {
  place: Place;
  url: string;
  /** For downloads, and for files to pick. */
  folder: string;
  /** What the site's server has been asked for. */
  requests: string[];
}

export class User {
  readonly page: Page;
  readonly at: Surroundings;

  constructor(page: Page, at: Surroundings) {
    this.page = page;
    this.at = at;
  }

  /** By default on an empty script, which is quicker than the opening one. */
  async open(hash = "#code="): Promise<void> {
    await this.page.goto(this.at.url + hash);
    await this.idle();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.idle();
  }

  async inAnotherTab(): Promise<User> {
    const page = await this.page.browserContext().newPage();
    page.setDefaultTimeout(PATIENCE);
    return new User(page, this.at);
  }

  /** Changes the address of the open page, as a link does. */
  async follow(hash: string): Promise<void> {
    await this.page.evaluate(async (hash) => {
      await new Promise((resolve) => {
        addEventListener("hashchange", resolve, { once: true });
        location.hash = hash;
      });
    }, hash);
  }

  async idle(): Promise<void> {
    await this.page.waitForSelector(".overview, .status:not(.busy)");
  }

  /** Clicks the last control in sight that has this name. */
  async press(name: string): Promise<void> {
    const found = await this.page.waitForFunction(
      (name) =>
        [...document.querySelectorAll("button, a, summary")].findLast(
          (each) => each.checkVisibility() && (each.ariaLabel ?? each.textContent).trim() === name,
        ),
      {},
      name,
    );
    await (found as ElementHandle).click();
  }

  async hover(selector: string): Promise<void> {
    await this.#leaveEditor();
    await this.page.hover(selector);
  }

  /** A pointer that rests on a word brings up a tooltip, which may cover what is to be pointed at next. */
  async #leaveEditor(): Promise<void> {
    await this.page.mouse.move(1, 1);
    await this.page.waitForSelector(".cm-tooltip-hover", { hidden: true });
  }

  /** Such as `keys("Control", "Enter")`. */
  async keys(...keys: KeyInput[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.down(key);
    for (const key of keys.toReversed()) await this.page.keyboard.up(key);
  }

  /** Pastes over all that is in the editor. */
  async write(text: string, times = 1): Promise<void> {
    await this.page.click(".cm-scroller", { offset: { x: 100, y: 10 } });
    await this.#leaveEditor();
    await this.keys("Control", "a");
    await this.page.$eval(
      ".cm-content",
      (content, text, times) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text.repeat(times));
        content.dispatchEvent(
          Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData }),
        );
      },
      text,
      times,
    );
  }

  /** Presses the main button, and waits for the end. */
  async run(text?: string): Promise<void> {
    if (text !== undefined) await this.write(text);
    await this.page.click(".toolbar .primary");
    await this.idle();
  }

  /** The lines of the editor that are drawn, which for a short text is all. */
  code(): Promise<string> {
    return this.page.$$eval(".cm-line", (lines) => lines.map((line) => line.textContent).join("\n"));
  }

  /** Waits until something that the selector matches has these words. `>>>` in it goes into a shadow root. */
  async sees(selector: string, words: string | RegExp): Promise<void> {
    let texts: string[] = [];
    const hasWords = (text: string) => (typeof words === "string" ? text.includes(words) : words.test(text));
    await until(
      async () => (texts = await this.texts(selector)).some(hasWords),
      () => `${selector} never had ${String(words)}, but ${JSON.stringify(texts).slice(0, 2000)}`,
    );
  }

  /** The text of each element in sight that the selector matches. */
  texts(selector: string): Promise<string[]> {
    return this.page.evaluate((selector) => {
      const [outer = "", inner] = selector.split(">>>");
      const found = inner
        ? document.querySelector(outer)?.shadowRoot?.querySelectorAll(inner)
        : document.querySelectorAll(outer);
      return [...(found ?? [])].filter((each) => each.checkVisibility()).map((each) => each.textContent);
    }, selector);
  }

  async downloaded(name: string): Promise<Buffer> {
    let bytes = Buffer.alloc(0);
    const hasArrived = async () => (bytes = await readFile(join(this.at.folder, name)).catch(() => bytes)).length > 0;
    await until(hasArrived, () => `${name} was never downloaded`);
    return bytes;
  }

  async pick(name: string, contents: string | Buffer): Promise<void> {
    const path = join(this.at.folder, name);
    await writeFile(path, contents);
    await this.press("Files");
    await (await this.page.waitForSelector("input[type=file]"))?.uploadFile(path);
  }

  async drop(name: string, text: string): Promise<void> {
    await this.page.$eval(
      "main",
      (main, name, text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        main.dispatchEvent(Object.assign(new Event("drop", { bubbles: true, cancelable: true }), { dataTransfer }));
      },
      name,
      text,
    );
  }
}

async function until(holds: () => Promise<boolean>, complaint: () => string): Promise<void> {
  const deadline = Date.now() + PATIENCE;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(complaint());
    await pause(50);
  }
}
