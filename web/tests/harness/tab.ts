// A tab of its own for each test.

import assert from "node:assert/strict";
import type { Page } from "puppeteer-core";
import { browser, type BrowserName, PATIENCE } from "./browsers.ts";

/** Gives `use` an empty tab with empty storage, and fails if a page in it throws an error that nothing catches. */
export async function withTab(name: BrowserName, use: (page: Page) => Promise<void>): Promise<void> {
  const context = await (await browser(name)).createBrowserContext();
  try {
    const page = await context.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    page.setDefaultTimeout(PATIENCE);
    await page.setViewport({ width: 1280, height: 800 });
    await use(page);
    assert.deepEqual(errors, []);
  } finally {
    await context.close();
  }
}
