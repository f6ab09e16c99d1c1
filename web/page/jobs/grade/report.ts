// The grader's report: how far the solution has got, and then the page that the command writes.

import type { Graded, Report, Step } from "../../../worker/grade/client.ts";
import { type Child, div, h, listing, parseMarkup } from "../../dom.ts";
import { embed } from "../../results/embedded.ts";
import style from "../../styles/report.css";
import { button, download } from "../../widgets/controls.ts";
import { icon } from "../../widgets/icons.ts";
import { say } from "../../words/say.ts";

export function wordReport(graded: Graded): string {
  if ("error" in graded || graded.report.outcome === "ungraded") return say("web_not_graded");
  const { outcome, right, marked } = graded.report;
  return say(outcome === "passed" ? "web_exam_passed" : "web_tests_right", { right, marked });
}

/** A segment for each test that counts. The table in the report says the same in words. */
function meter({ steps, marked }: Report): HTMLElement {
  const judged = steps.filter(({ state }) => state !== "neutral");
  const segment = (step?: Step) => h("i", step && { className: step.state, title: `${step.name}: ${step.verdict}` });
  const segments = Array.from({ length: marked }, (_, index) => segment(judged[index]));
  return h("div", { className: "meter", ariaHidden: "true" }, ...segments);
}

/** For one step at a time, the failure comes before the table of tests. */
export function report(graded: Graded, isOneStep: boolean): Child[] {
  const hasPassed = "report" in graded && graded.report.outcome === "passed";
  const heading = div("", h("h3", {}, wordReport(graded)), "report" in graded && meter(graded.report));
  const verdict = div(`verdict ${hasPassed ? "right" : "wrong"}`, icon(hasPassed ? "right" : "alert"), heading);
  if ("error" in graded) return [verdict, h("pre", { className: "printed" }, graded.error)];

  const { notice, page, text } = graded.report;
  const host = div("report-page");
  const main = parseMarkup(page).querySelector("main") ?? h("main");
  if (isOneStep) main.prepend(...main.querySelectorAll(".failure"));
  embed(host, [main], style);
  const asText = h("details", {}, h("summary", {}, say("web_report_as_text")), listing(text));
  const save = button(say("web_download_report"), () => download("report.html", page), { icon: "download" });
  return [verdict, notice && h("p", { className: "caution" }, notice), host, asText, div("actions", save)];
}
