// Starts a browser. One that is missing is a failure, never a reason to skip a test.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer, { type Browser, type LaunchOptions } from "puppeteer-core";

export const BROWSERS = ["chromium", "firefox"] as const;
export type BrowserName = (typeof BROWSERS)[number];

/** In milliseconds. It only ends a test that would otherwise wait for ever. */
export const PATIENCE = 120_000;

const PROGRAMS = { chromium: ["chromium", "chromium-browser", "google-chrome"], firefox: ["firefox-esr", "firefox"] };

const OPTIONS: Record<BrowserName, LaunchOptions> = {
  // Chromium's sandbox does not start as root, which is who runs the tests in a container.
  chromium: { browser: "chrome", args: process.getuid?.() === 0 ? ["--no-sandbox"] : [] },
  firefox: { browser: "firefox" },
};

function findProgram(name: BrowserName): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = PROGRAMS[name].flatMap((program) => folders.map((folder) => join(folder, program))).find(existsSync);
  if (!path) throw new Error(`the tests need ${PROGRAMS[name].join(" or ")} on the PATH`);
  return path;
}

export function launch(name: BrowserName): Promise<Browser> {
  const patience = { timeout: PATIENCE, protocolTimeout: 2 * PATIENCE };
  return puppeteer.launch({ ...OPTIONS[name], ...patience, executablePath: findProgram(name) });
}
