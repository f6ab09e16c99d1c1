// One exercise: its task above the editor, and its verdict above the picture.

import type { Exercise } from "../../bundled.ts";
import { div, fill, h, listing, span } from "../../dom.ts";
import { kata } from "../../engine.ts";
import { Folder } from "../../keep/folder.ts";
import { bringIntoView, Results, scriptOf } from "../../results/results.ts";
import { button } from "../../widgets/controls.ts";
import { openDialog } from "../../widgets/dialog.ts";
import { icon } from "../../widgets/icons.ts";
import { warn } from "../../widgets/notices.ts";
import { inline, paragraph, prose } from "../../words/prose.ts";
import { courseWords, say } from "../../words/say.ts";
import { Workbench } from "../../workbench/workbench.ts";
import { preview, type View } from "../view.ts";
import { check, type Verdict } from "./check.ts";
import { addressOf, exercisesOf, isPassed, markPassed, wordsOf } from "./progress.ts";

/** An exercise's number in its course, or a tick. */
export function stepMark(exercise: Exercise): HTMLElement {
  const number = String(exercisesOf(exercise.kata).indexOf(exercise) + 1);
  if (!isPassed(exercise)) return span("step", number);
  return h(
    "span",
    { className: "step right", role: "img", ariaLabel: say("web_step_passed", { number }) },
    icon("right"),
  );
}

function steps(current: Exercise): HTMLElement[] {
  const link = (exercise: Exercise) =>
    h(
      "a",
      { href: addressOf(exercise), title: wordsOf(exercise), ariaCurrent: exercise === current ? "step" : null },
      stepMark(exercise),
    );
  return exercisesOf(current.kata).map((exercise) => h("li", {}, link(exercise)));
}

function lesson(exercise: Exercise, stepList: HTMLElement): HTMLElement {
  const back = h("a", { className: "back", href: "#learn" }, icon("back"), courseWords.text(exercise.kata));
  back.title = say("web_all_courses");
  const solution = button(say("web_show_solution"), () => showSolution(exercise), { kind: "link" });
  return div(
    "lesson",
    h("nav", { ariaLabel: say("web_exercises") }, back, stepList),
    h("h2", {}, ...inline(wordsOf(exercise))),
    prose(wordsOf(exercise, ".task")),
    h("details", {}, h("summary", {}, say("web_hint")), prose(wordsOf(exercise, ".hint")), solution),
  );
}

function showSolution(exercise: Exercise): void {
  openDialog(say("web_a_solution"), "solution", listing(courseWords.script(exercise.solution)));
}

function verdictCard(exercise: Exercise, { passed, words }: Verdict): HTMLElement {
  const all = exercisesOf(exercise.kata);
  const next = all[all.indexOf(exercise) + 1];
  const onward = h("a", { className: "button primary", href: next ? addressOf(next) : "#learn" });
  onward.append(say(next ? "web_next_exercise" : "web_all_courses"), icon("next"));
  const compare = button(say("web_compare_solution"), () => showSolution(exercise), { kind: "link" });
  return div(
    `verdict ${passed ? "right" : "wrong"}`,
    icon(passed ? "right" : "alert"),
    div("", h("h3", {}, say(passed ? "web_exercise_passed" : "web_not_yet")), paragraph(words), passed && compare),
    passed && onward,
  );
}

export function exerciseView(exercise: Exercise, signal: AbortSignal): View {
  const name = `${exercise.id}.kata`;
  const bench = new Workbench({
    folder: new Folder(`learn/${exercise.kata}/${exercise.id}`, [[name, courseWords.script(exercise.start)]]),
    first: name,
    extensions: [".kata"],
    place: ["play"],
    verb: say("web_run"),
    run: () => void bench.activity.start(attempt).then(() => bringIntoView(pane)),
    interrupt: () => kata.stop("run"),
    opened: begin,
    signal,
  });
  const results = new Results(bench, { keepsPicture: true });
  const verdictBox = h("div", { ariaLive: "polite" });
  const stepList = h("ol", { className: "steps" }, ...steps(exercise));
  const output = div("output optional", results.log.element);
  const pane = h(
    "section",
    { className: "pane results", ariaLabel: say("web_results") },
    verdictBox,
    results.replays.element,
    output,
    results.downloads,
  );

  async function attempt(): Promise<string> {
    const script = scriptOf(bench);
    let verdict: Verdict | undefined;
    // The old verdict keeps its room meanwhile, so that the picture does not jump.
    verdictBox.ariaBusy = "true";
    try {
      const { outcome, words } = await results.run(script, "brisk");
      if (outcome === "success") verdict = await check(exercise, script.source);
      return words;
    } finally {
      verdictBox.ariaBusy = null;
      fill(verdictBox, verdict && verdictCard(exercise, verdict));
      if (verdict) await follow(verdict);
    }
  }

  async function follow({ passed, diagnostics, replays }: Verdict): Promise<void> {
    if (passed) markPassed(exercise);
    fill(stepList, ...steps(exercise));
    for (const diagnostic of diagnostics) results.log.add({ kind: "diagnostic", diagnostic });
    if (replays.length > 0) await results.replays.show(replays, "brisk");
  }

  function begin(): void {
    fill(verdictBox);
    // An exercise sets up its world first, and has the learner's part last.
    bench.editor.scrollToEnd();
    preview(bench, async () => (await results.run(scriptOf(bench), "end")).words);
  }

  function startAgain(): void {
    if (!bench.isUntouched) warn(say("web_started_again"), bench.delete(name));
  }

  const tool = button(say("web_start_again"), startAgain, { icon: "restart", kind: "quiet compact" });
  const element = div("panes", bench.layOut({ above: lesson(exercise, stepList), tool }), pane);
  return { element, title: wordsOf(exercise), bench, begin };
}
