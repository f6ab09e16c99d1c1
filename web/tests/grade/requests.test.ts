// What the grader does in a browser that the command has no part in.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ask, openBarePage } from "../harness/bare.ts";
import { BROWSERS } from "../harness/browsers.ts";
import { inBrowser, withServedPage } from "../harness/grading.ts";
import { withTab } from "../harness/tab.ts";

for (const browser of BROWSERS) {
  test(`every starter fails at its first steps, and does not crash, in ${browser}`, () =>
    withTab(browser, (page) =>
      withServedPage(page, async () => {
        const { reply: exams } = await ask(page, "exams", {});
        assert.equal(exams.length, 6);
        for (const { name } of exams) {
          const { reply: exam } = await ask(page, "exam", { name, language: "es" });
          for (const writtenIn of ["javascript", "python", "kata"] as const) {
            const source = exam.starters[writtenIn];
            assert.match(source, /Te toca:/);
            const graded = await inBrowser(page, { exam: name, writtenIn, source, flags: ["--next"] });
            assert.ok("report" in graded);
            const { steps, notice, text } = graded.report;
            assert.match(steps.find(({ state }) => state === "failed")?.verdict ?? "", /^(wrong|no) answer$/, text);
            assert.deepEqual([steps.length, notice], [exam.steps.length, null]);
          }
        }
      }),
    ));

  test(`a page on disk says what it cannot grade in ${browser}`, () =>
    withTab(browser, async (page) => {
      await openBarePage(page);
      const said = async (writtenIn: "javascript" | "python", source: string, flags: string[] = []) => {
        const graded = await inBrowser(page, { exam: "rover", writtenIn, source, flags });
        return "error" in graded ? graded.error : `${graded.report.notice ?? ""}\n${graded.report.text}`;
      };
      assert.match(await said("python", "pass"), /Python cannot be loaded here/);
      assert.match(await said("javascript", "", ["--jobs", "2"]), /`--jobs` is not an option here/);
      assert.match(await said("javascript", "", ["--set", "colour=red"]), /no option `colour`/);
      assert.match(await said("javascript", "function go(commands: string) {}"), /looks like TypeScript[^]*line 1/);
      assert.match(await said("javascript", "def go(commands):\n  pass"), /looks like Python/);
      const recursive = "function go(x, y, heading, commands) { return 1 + go(x, y, heading, commands); }";
      assert.match(await said("javascript", recursive, ["--next"]), /crash[^]*(call stack|recursion)/);
    }));
}
