// Whatever a script does, it ends in a diagnostic or at Stop, and the next one runs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ask, openBarePage } from "../harness/bare.ts";
import { BROWSERS } from "../harness/browsers.ts";
import { withTab } from "../harness/tab.ts";

const DEEP_LIST = "let xs = []\nfor _ in 0..998 { xs = [xs] }\n";
const DEEP_MAP = 'let xs = ["k": 1]\nfor _ in 0..998 { xs = ["k": xs] }\n';

/** Does something in the innermost of as many calls through a builtin as a browser allows. */
const innermost = (work: string) =>
  `fn down(n) {\n  if n == 0 { ${work}; return 0 }\n  return [n - 1].sort(down)[0]\n}\ndown(200)`;

const nested = (open: string, middle: string, close: string, depth: number) =>
  open.repeat(depth) + middle + close.repeat(depth);

const title = (source: string) => source.replaceAll("\n", "; ").slice(0, 110);

/** Each script, and the code that it ends in. */
const ENDLESS = [
  ["fn down(n) { return down(n + 1) }\ndown(0)", "limit::call_depth"],
  ...["map", "filter", "sort", "any", "all"].map((method) => [
    `fn down(n) { return [n].${method}(down) }\ndown(0)`,
    "limit::call_depth",
  ]),
  ['fn down(n) { return [n].map(fn(m) => down(m)) }\ntest "t" 5 times { down(random(0..9)) }', "limit::call_depth"],
  ["fn down(n) { return [n].map(down) }\nbot B { on volley { down(0) } }\nduel B vs B", "limit::call_depth"],
  [DEEP_LIST + innermost("print [[[xs]]]"), "limit::value_shape"],
  [`print ${nested("(", "1", ")", 5000)}`, "limit::nesting"],
  ['let xs = []\nwhile true { xs.push("x" * 100_000) }', "limit::memory"],
  ["let xs = []\nwhile true { xs = [xs, 1] }", "limit::memory"],
  ["let xs = []\nwhile true { xs.push([0] * 16_000_000) }", "limit::memory"],
  ["while true { print 1 }", "limit::output"],
  ["place ant at (0, 0) facing N\nwhile true { step ant 1; show grid }", "limit::output"],
  ['place ant at (0, 0) facing N\nwhile true { save grid "ant.svg" }', "limit::output"],
  ['while true { test "t" { print "x" * 1000 } }', "limit::output"],
] as const;

/** The deepest that the limits allow. */
const DEEPEST = [
  ...[DEEP_LIST, DEEP_MAP].map((value) => value + innermost("print xs.str().len(), xs == [xs][0]")),
  DEEP_LIST + innermost("print [xs: 1].len(), xs < [xs]"),
  innermost(`print "a".matches("${nested("(", "a", ")", 120)}")`),
  `print ${nested("(", "1", ")", 199)}`,
  `print ${nested("[", "1", "]", 199)}`,
  `print ${nested("abs(", "1", ")", 199)}`,
  `print ${nested("-", "1", "", 199).replaceAll("-", "- ")}`,
  `print ${nested('"{', "1", '}"', 99)}`,
  `print ${nested("fn(x) => ", "1", "", 199)}`,
  `print ${nested("fn(x) { return ", "1", " }", 99)}`,
  `print ${nested("if true { ", "1", " } else { 2 }", 99)}`,
  nested("if true {\n", "print 1\n", "}\n", 199),
  nested("for _ in 0..1 {\n", "print 1\n", "}\n", 199),
];

/** No script is known to exhaust an instance before kata stops it, so a worker's first one is made to fail. */
const failingAtClock = (failure: string) => `{
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (module, { browser }) => {
    WebAssembly.instantiate = instantiate;
    const now = () => ${failure};
    return instantiate(module, { browser: { ...browser, now } });
  };
}`;

for (const browser of BROWSERS) {
  test(`an instance that is exhausted still ends in a diagnostic in ${browser}`, () =>
    withTab(browser, async (page) => {
      for (const [failure, code] of [
        ["1 + now()", "limit::call_depth"],
        ["browser.out_of_memory()", "limit::memory"],
      ] as const) {
        await openBarePage(page, failingAtClock(failure));
        const { reply, diagnostics } = await ask(page, "run", { source: "print 1" });
        assert.deepEqual([reply.outcome, ...diagnostics.map((each) => each.code)], ["error", code]);
        assert.equal((await ask(page, "run", { source: "" })).reply.outcome, "success");
      }
    }));

  test(`what never ends is stopped at a limit in ${browser}`, (context) =>
    withTab(browser, async (page) => {
      await openBarePage(page);
      for (const [source, code] of ENDLESS) {
        await context.test(title(source), async () => {
          const { reply, output, diagnostics } = await ask(page, "run", { source });
          assert.notEqual(reply.outcome, "success");
          assert.equal(diagnostics.at(-1)?.code, code);
          assert.ok(diagnostics.at(-1)?.place, "it points into the script");
          assert.ok(output.length <= 1 << 20);
          assert.equal((await ask(page, "run", { source: "print 1" })).output, "1\n");
        });
      }
    }));

  test(`the deepest scripts fit the stack in ${browser}`, (context) =>
    withTab(browser, async (page) => {
      await openBarePage(page);
      for (const source of DEEPEST) {
        await context.test(title(source), async () => {
          assert.deepEqual((await ask(page, "run", { source })).diagnostics, []);
          assert.deepEqual((await ask(page, "analyse", { source })).reply.diagnostics, []);
          assert.notEqual((await ask(page, "format", { source })).reply.formatted, null);
          await ask(page, "complete", { source, offset: source.length >> 1 });
          await ask(page, "hover", { source, offset: source.length >> 1 });
        });
      }
    }));

  test(`an endless loop shows what it has printed, leaves the editor working, and ends at Stop in ${browser}`, () =>
    withTab(browser, async (page) => {
      await openBarePage(page);
      const seen = await page.evaluate(async () => {
        let output = "";
        let running: Promise<unknown> = Promise.resolve();
        await new Promise<void>((printed) => {
          const script = { source: "for n in 0..3 { print n }\nwhile true {}", language: "en" } as const;
          running = kata.request("run", script, (events) => {
            for (const event of events) if (event.kind === "output") output += event.text;
            if (output.endsWith("2\n")) printed();
          });
        });
        const { formatted } = await kata.request("format", { source: "print  1", language: "en" });
        kata.stop();
        return { output, formatted, ending: await running.catch((error: unknown) => (error as Error).name) };
      });
      assert.deepEqual(seen, { output: "0\n1\n2\n", formatted: "print 1\n", ending: "Stopped" });
      assert.equal((await ask(page, "run", { source: "print 1" })).output, "1\n");
    }));

  test(`the prompt keeps its names through Stop and a lack of memory in ${browser}`, () =>
    withTab(browser, async (page) => {
      await openBarePage(page);
      for (const source of ["let n = random(0..10^9)", "n += 1", "n += 5", ":undo"]) {
        await ask(page, "enter", { source });
      }
      const { output } = await ask(page, "enter", { source: "n" });
      assert.match(output, /^\d+\n$/);
      await page.evaluate(async () => {
        const running = kata.request("enter", { source: "while true { n += 1 }", language: "en" });
        setTimeout(() => kata.stop(), 100);
        await running.catch(() => undefined);
      });
      assert.equal((await ask(page, "enter", { source: "n" })).output, output);
      const greedy = await ask(page, "enter", { source: 'let xs = []; while true { xs.push("x" * 100_000) }' });
      assert.equal(greedy.diagnostics[0]?.code, "limit::memory");
      assert.equal((await ask(page, "enter", { source: "n" })).output, output);
    }));
}
