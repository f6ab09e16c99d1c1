import assert from "node:assert/strict";
import { pageTest } from "../harness/playground.ts";

pageTest("a script that goes wrong leaves the page and the text intact", ["disk"], async (user) => {
  await user.open();
  const failures: [script: string, code: string][] = [
    ["fn f(n) { return 1 + f(n + 1) }\nprint f(0)", "limit::call_depth"],
    ["fn f(n) { return [n].map(f) }\nprint f(0)", "limit::call_depth"],
    ['let all = []\nwhile true { all.push("x" * 20_000_000) }', "limit::memory"],
    ['while true { print "flood" }', "limit::output"],
  ];
  for (const [script, code] of failures) {
    await user.run(script);
    await user.sees(".diagnostic", code);
    assert.equal(await user.code(), script);
  }

  const [shown = ""] = await user.texts(".log");
  assert.ok(shown.length < 100_000, `the page holds ${shown.length} characters of the flood`);
  await user.press("Download all the output");
  assert.ok((await user.downloaded("output.txt")).length > 1_000_000);

  await user.write('print "started"\nwhile true { }');
  await user.press("Run");
  await user.sees(".log", "started");
  await user.page.click(".cm-line");
  await user.page.keyboard.type("\nprint nobody ");
  await user.sees(".cm-lintRange-error", "nobody");
  await user.press("Stop");
  await user.sees(".status", "Stopped");
  await user.run("print 6 * 7");
  await user.sees(".log", "42");

  await user.write("print 1\n", 3_000_000);
  await user.sees(".notice", "at most 1,000,000 characters");
  assert.equal(await user.code(), "print 6 * 7");
  await user.write("print 12345\n", 20_000);
  await user.run();
  await user.sees(".log", "12345");
});

pageTest("an endless script from a link or from storage is no trap", ["site"], async (user) => {
  await user.open(`#code=${encodeURIComponent("while true { }")}`);
  await user.sees(".status", "Stopped after 5 seconds");
  await user.reload();
  await user.sees(".status", "Stopped after 5 seconds");

  // This is what a run leaves behind if it brings the tab down.
  await user.page.evaluate(() => localStorage.setItem("kata/1/previewing", "yes"));
  await user.reload();
  await user.sees(".status", "Not run");
  assert.equal(await user.code(), "while true { }");
});
