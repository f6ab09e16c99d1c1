// Takes one measurement for `benches/ratios` in a new Chromium, and prints it in milliseconds on its last line.
//
// Given a script, it times that script's first run, and prints its output. Otherwise it times the page from disk until
// its opening script has run.

import { readFile } from "node:fs/promises";
import type { Page } from "puppeteer-core";
import { ask, openBarePage } from "./tests/harness/bare.ts";
import { launch } from "./tests/harness/launch.ts";

/** In milliseconds. A browser that has just started is still busy with itself. */
const PAUSE = 1000;

const pause = () => new Promise((resolve) => setTimeout(resolve, PAUSE));

async function timePage(page: Page): Promise<number> {
  await pause();
  await page.goto(new URL("dist/kata.html", import.meta.url).href);
  const ready = await page.waitForFunction(() => performance.getEntriesByName("ready")[0]?.startTime);
  return Number(await ready.jsonValue());
}

async function timeScript(page: Page, source: string): Promise<number> {
  await openBarePage(page);
  // The page, too, has run a script before the user can.
  await ask(page, "run", { source: "print 1" });
  await pause();
  const { output, milliseconds } = await page.evaluate(async (source) => {
    let output = "";
    const start = performance.now();
    await kata.request("run", { source, language: "en" }, (events) => {
      for (const event of events) if (event.kind === "output") output += event.text;
    });
    return { output, milliseconds: performance.now() - start };
  }, source);
  process.stdout.write(output);
  return milliseconds;
}

const [script] = process.argv.slice(2);
const browser = await launch("chromium");
try {
  const page = await browser.newPage();
  console.log(await (script ? timeScript(page, await readFile(script, "utf8")) : timePage(page)));
} finally {
  await browser.close();
}
