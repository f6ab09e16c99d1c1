// A browser gives the report that the command gives.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { SolutionLanguage } from "../../worker/grade/client.ts";
import { BROWSERS } from "../harness/browsers.ts";
import { type Attempt, inBrowser, withCommand, withServedPage } from "../harness/grading.ts";
import { withTab } from "../harness/tab.ts";
import type { Case } from "./case.ts";
import { JAVASCRIPT } from "./javascript.ts";
import { KATA } from "./kata.ts";
import { PYTHON } from "./python.ts";

const CASES: [SolutionLanguage, Record<string, Case>][] = [
  ["javascript", JAVASCRIPT],
  ["python", PYTHON],
  ["kata", KATA],
];

/** The command grades each case once, for both browsers. */
const expected = new Map<Case, ReturnType<typeof withCommand>>();

/** Leaves out what the solution wrote, and an engine's own words for a syntax error. */
function steady(report: string): string {
  return report.replace(/^ {2}(stderr|printed) .*\n( {12}.*\n)*/gm, "").replace(/SyntaxError: .*(?= \(solution)/g, "");
}

for (const browser of BROWSERS) {
  for (const [writtenIn, cases] of CASES) {
    test(`${writtenIn} is graded in ${browser} as by the command`, (context) =>
      withTab(browser, (page) =>
        withServedPage(page, async () => {
          for (const [name, solution] of Object.entries(cases)) {
            await context.test(name, async () => {
              const { says, varies, ...rest } = solution;
              const attempt: Attempt = { exam: "rover", writtenIn, ...rest };
              const graded = await inBrowser(page, attempt);
              assert.ok("report" in graded, JSON.stringify(graded));
              assert.match(graded.report.text, says);
              const command = expected.get(solution) ?? withCommand(attempt);
              expected.set(solution, command);
              const { text, page: html } = await command;
              if (varies) assert.equal(steady(graded.report.text), steady(text));
              else assert.deepEqual([graded.report.text, graded.report.page], [text, html]);
            });
          }
        }),
      ));
  }
}
