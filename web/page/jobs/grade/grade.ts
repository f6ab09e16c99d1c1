// Grade: a solution in JavaScript, Python or kata against one of the bundled exams.

import type { Progress, SolutionLanguage } from "../../../worker/grade/client.ts";
import { div, fill, h } from "../../dom.ts";
import { grader, isSite } from "../../engine.ts";
import { extensionOf, Folder } from "../../keep/folder.ts";
import { setting } from "../../keep/storage.ts";
import { bringIntoView } from "../../results/results.ts";
import { field, select } from "../../widgets/controls.ts";
import { warn } from "../../widgets/notices.ts";
import { Tabs } from "../../widgets/tabs.ts";
import { paragraph, prose } from "../../words/prose.ts";
import { language, say } from "../../words/say.ts";
import { filesButton } from "../../workbench/files.ts";
import { Workbench } from "../../workbench/workbench.ts";
import type { Job } from "../view.ts";
import { report, wordReport } from "./report.ts";

const LANGUAGES: { id: SolutionLanguage; name: string; extension: string }[] = [
  { id: "javascript", name: "JavaScript", extension: ".js" },
  { id: "python", name: "Python", extension: ".py" },
  { id: "kata", name: "kata", extension: ".kata" },
];

const lastExam = setting("exam");
const lastExtent = setting("extent");

const wordProgress = ({ phase, runs }: Progress) =>
  phase === "python" ? say("web_loading_python") : say("web_grading", { runs });

export const grade: Job = async ([wanted], signal) => {
  const titles = await grader.exams(language());
  const known = [wanted, lastExam.get(), "rover"].find((name) => titles.some((each) => each.name === name));
  const exam = await grader.exam(known ?? "", language());
  lastExam.set(exam.name);

  const bench = new Workbench({
    folder: new Folder(
      `grade/${exam.name}`,
      LANGUAGES.map(({ id, extension }) => [`solution${extension}`, exam.starters[id]]),
    ),
    first: "solution.js",
    extensions: LANGUAGES.map(({ extension }) => extension),
    place: ["grade", exam.name],
    verb: say("web_grade_verb"),
    run: () => void bench.activity.start(run).then(() => bringIntoView(pane)),
    interrupt: () => grader.stop(),
    opened: begin,
    signal,
  });

  const exams = select(
    say("web_exam"),
    titles.map(({ name, title }) => [name, title]),
    exam.name,
    (name) => (location.hash = `#grade/${name}`),
  );
  const languages = select(
    say("web_written_in"),
    LANGUAGES.map(({ name, extension }) => [extension, name]),
    "",
    (extension) => bench.open(`solution${extension}`),
  );
  const extents: [string, string][] = [
    ["next", say("web_step_at_a_time")],
    ["whole", say("web_whole_exam")],
  ];
  const extent = select(say("web_extent"), extents, lastExtent.get() === "whole" ? "whole" : "next", (value) =>
    lastExtent.set(value),
  );
  exams.id = "exam";
  const noPython = paragraph(say("web_python_needs_site"), "caution");
  const options = h("input", {
    spellcheck: false,
    autocapitalize: "off",
    placeholder: "--call 'drive(x, y, heading, commands)'",
  });
  const above = div(
    "exam-choice",
    div(
      "fields",
      field(say("web_exam"), exams),
      field(say("web_written_in"), languages),
      field(say("web_extent"), extent),
    ),
    noPython,
  );

  const steps = h("ol", {}, ...exam.steps.map((step) => h("li", {}, step)));
  const task = h(
    "div",
    { className: "reading", tabIndex: 0 },
    h("h2", {}, exam.title),
    prose(exam.task),
    h("h3", {}, say("web_exam_steps")),
    steps,
  );
  const reportBox = h("div", { className: "reading report", tabIndex: 0 });
  const optionsBox = div("options", field(say("web_options"), options), paragraph(say("web_options_about"), "muted"));
  const reportPanel = div("report-panel", reportBox, optionsBox);
  const tabs = new Tabs(say("web_results"), [
    [say("web_task"), task],
    [say("web_report"), reportPanel],
  ]);
  const pane = h("section", { className: "pane results", ariaLabel: say("web_results") }, tabs.element);
  options.onkeydown = (event) => {
    if (event.key === "Enter" && !event.ctrlKey && !event.metaKey) bench.setup.run();
  };

  const writtenIn = () => LANGUAGES.find(({ extension }) => extension === extensionOf(bench.name))?.id ?? "javascript";

  async function run(): Promise<string> {
    const next = extent.value === "next";
    const submission = {
      exam: exam.name,
      source: bench.editor.snapshot(),
      writtenIn: writtenIn(),
      next,
      options: options.value,
    };
    reportBox.ariaBusy = "true";
    const graded = await grader
      .grade({ ...submission, language: language() }, (progress) => bench.activity.report(wordProgress(progress)))
      .finally(() => (reportBox.ariaBusy = null));
    fill(reportBox, ...report(graded, next));
    tabs.show(reportPanel);
    reportBox.scrollTop = 0;
    return wordReport(graded);
  }

  /** Unlike the other jobs, this one runs nothing until the user asks. */
  function begin(): void {
    languages.value = extensionOf(bench.name);
    noPython.hidden = writtenIn() !== "python" || isSite;
    fill(reportBox, paragraph(say("web_no_report"), "muted"));
  }

  return {
    element: div("panes", bench.layOut({ above, fileTools: [filesButton(bench)] }), pane),
    title: exam.title,
    bench,
    begin,
    receive(file) {
      bench.receive(file);
      warn(say("web_code_from_link"));
    },
  };
};
