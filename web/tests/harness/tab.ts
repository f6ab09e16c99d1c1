// A tab of its own for each test.

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "puppeteer-core";
import { browser, type BrowserName, PATIENCE } from "./browsers.ts";

/** Gives `use` a tab with empty storage, and the folder of its downloads. An error that a page does not catch fails. */
export async function withTab(name: BrowserName, use: (page: Page, downloads: string) => Promise<void>): Promise<void> {
  const downloadPath = await mkdtemp(join(tmpdir(), "kata-downloads-"));
  const context = await (
    await browser(name)
  ).createBrowserContext({ downloadBehavior: { policy: "allow", downloadPath } });
  try {
    const page = await context.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    page.setDefaultTimeout(PATIENCE);
    await page.setViewport({ width: 1280, height: 800 });
    await use(page, downloadPath);
    assert.deepEqual(errors, []);
  } finally {
    await context.close();
    await rm(downloadPath, { recursive: true, force: true });
  }
}
