// What only a real worker can show of the requests. `src/playground/tests.rs` tests the rest.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ask, openBarePage } from "../harness/bare.ts";
import { BROWSERS } from "../harness/browsers.ts";
import { withTab } from "../harness/tab.ts";

for (const browser of BROWSERS) {
  test(`each request is answered in its own language in ${browser}`, () =>
    withTab(browser, async (page) => {
      await openBarePage(page);
      const source = 'print west\nload board "partida.pgn"';
      for (const [language, heading, message] of [
        ["es", "O\n", "no hay ningún archivo `partida.pgn`"],
        ["en", "W\n", "there is no file `partida.pgn`"],
      ] as const) {
        const { output, diagnostics } = await ask(page, "run", { source, language });
        assert.deepEqual([output, diagnostics[0]?.message], [heading, message]);
      }
      const { reply } = await ask(page, "search", { query: "ejecucion imprime navegador", language: "es" });
      assert.equal(reply[0]?.usage, "limit::output");
    }));

  test(`half a character moves no place in ${browser}`, () =>
    withTab(browser, async (page) => {
      await openBarePage(page);
      const source = 'print "\ud83d", "🚀", nothing';
      const [diagnostic] = (await ask(page, "analyse", { source })).reply.diagnostics;
      assert.equal(source.slice(diagnostic?.place?.from, diagnostic?.place?.to), "nothing");
    }));

  test(`a request that crashes its worker fails alone in ${browser}`, () =>
    withTab(browser, async (page) => {
      await openBarePage(page);
      const endings = await page.evaluate(() =>
        Promise.all(
          [-1, 1].map((seed) =>
            kata.request("run", { source: "", language: "en", seed }).then(
              ({ outcome }) => outcome,
              (error: unknown) => (error as Error).name,
            ),
          ),
        ),
      );
      assert.deepEqual(endings, ["Crashed", "success"]);
    }));
}
