// The browsers that the tests run in.

import { after } from "node:test";
import type { Browser } from "puppeteer-core";
import { type BrowserName, launch } from "./launch.ts";

export { BROWSERS, type BrowserName, PATIENCE } from "./launch.ts";

const running = new Map<BrowserName, Promise<Browser>>();

/** The browser that the tests of one file share. It starts when it is first needed, and closes after the last test. */
export function browser(name: BrowserName): Promise<Browser> {
  const started = running.get(name) ?? launch(name);
  running.set(name, started);
  return started;
}

after(() => Promise.all([...running.values()].map(async (started) => (await started).close())));
