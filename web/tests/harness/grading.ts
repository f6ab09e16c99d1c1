// Grades one text both ways: with the command, and in a page's worker.

import { execFile, execFileSync } from "node:child_process";
import { mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Page } from "puppeteer-core";
import type { Graded, Submission } from "../../worker/grade/client.ts";
import { writeBarePage } from "./bare.ts";
import { serve } from "./server.ts";

const WEB = fileURLToPath(new URL("../..", import.meta.url));
const FILES = { javascript: "solution.js", python: "solution.py", kata: "solution.kata" };

/** `flags` are the words of its options. */
export interface Attempt extends Pick<Submission, "exam" | "source" | "writtenIn"> {
  flags?: string[];
  language?: Submission["language"];
}

let command = process.env.KATA_COMMAND;

function builtCommand(): string {
  execFileSync("cargo", ["build", "--quiet"], { cwd: join(WEB, "..") });
  return join(WEB, "../target/debug/kata");
}

export async function withCommand({ exam, source, writtenIn, flags = [], language = "en" }: Attempt) {
  const program = (command ??= builtCommand());
  const folder = await mkdtemp(join(tmpdir(), "kata-"));
  try {
    await writeFile(join(folder, FILES[writtenIn]), source);
    const words = ["grade", exam, FILES[writtenIn], ...flags, "--language", language, "--report", "report.html"];
    const text = await new Promise<string>((resolve) =>
      execFile(program, words, { cwd: folder }, (_, out) => resolve(out)),
    );
    return { text, page: await readFile(join(folder, "report.html"), "utf8") };
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Gives the tab a page without an interface, from a server that has Pyodide beside it. */
export async function withServedPage(page: Page, use: () => Promise<void>): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "kata-"));
  const server = await serve(folder);
  try {
    await writeBarePage(folder);
    await symlink(join(WEB, "node_modules/pyodide"), join(folder, "pyodide"));
    await page.goto(`${server.url}page.html`);
    await use();
  } finally {
    server.close();
    await rm(folder, { recursive: true });
  }
}

export function inBrowser(page: Page, { flags = [], ...attempt }: Attempt): Promise<Graded> {
  const options = flags.map((word) => `'${word}'`).join(" ");
  const submission: Submission = { language: "en", next: false, options, ...attempt };
  return page.evaluate((submission) => {
    const pyodide = location.protocol === "file:" ? undefined : new URL("pyodide/", location.href).href;
    return new Grader(kata, pyodide).grade(submission);
  }, submission);
}
