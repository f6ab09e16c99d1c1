// Every golden script prints and reports in a browser what its files say, which the command is held to as well.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import type { TextFile } from "../../worker/protocol.ts";
import { ask, openBarePage } from "../harness/bare.ts";
import { BROWSERS } from "../harness/browsers.ts";
import { withTab } from "../harness/tab.ts";

const REPOSITORY = fileURLToPath(new URL("../../..", import.meta.url));

function filesBelow(folder: string): string[] {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
}

function beside(script: string, ending: string): string | undefined {
  const path = script.replace(/kata$/, ending);
  return existsSync(path) ? readFileSync(path, "utf8") : undefined;
}

/** The files that a script names, as if they had been dropped on the page, and those that they name. */
function filesNamedBy(script: string, found = new Map<string, TextFile>()): TextFile[] {
  for (const [, name = ""] of readFileSync(script, "utf8").matchAll(/"([\w./-]+\.(?:kata|rle|pgn|fen))"/g)) {
    const path = join(dirname(script), name);
    if (found.has(name) || !existsSync(path)) continue;
    found.set(name, { name, text: readFileSync(path, "utf8") });
    filesNamedBy(path, found);
  }
  return [...found.values()];
}

const golden = ["tests/golden", "scripts"]
  .flatMap((folder) => filesBelow(join(REPOSITORY, folder)))
  .filter((path) => path.endsWith(".kata") && (beside(path, "out") ?? beside(path, "err")) !== undefined);

/** A page has no folders, so it words the errors about files otherwise. */
const scripts = golden.filter((script) => !beside(script, "err")?.includes("[run::file]"));

for (const browser of BROWSERS) {
  test(`the golden scripts print the same in ${browser}`, (context) =>
    withTab(browser, async (page) => {
      assert.ok(scripts.length > 300, `only ${scripts.length} scripts were found`);
      await openBarePage(page);
      for (const script of scripts) {
        await context.test(relative(REPOSITORY, script), async () => {
          const { output, diagnostics } = await ask(page, "run", {
            name: basename(script),
            source: readFileSync(script, "utf8"),
            input: beside(script, "in") ?? "",
            files: filesNamedBy(script),
          });
          assert.equal(diagnostics.map(({ rendered }) => rendered).join(""), beside(script, "err") ?? "");
          assert.equal(output, beside(script, "out") ?? "");
        });
      }
    }));
}
