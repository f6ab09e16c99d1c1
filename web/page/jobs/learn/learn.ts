// Learn: the overview of the courses, or one exercise.

import type { Exercise } from "../../bundled.ts";
import { div, h, span } from "../../dom.ts";
import { emblem } from "../../widgets/icons.ts";
import { inline, paragraph } from "../../words/prose.ts";
import { courseWords, say } from "../../words/say.ts";
import type { Job, View } from "../view.ts";
import { exerciseView, stepMark } from "./exercise.ts";
import { addressOf, exercises, exercisesOf, isPassed, wordsOf } from "./progress.ts";

export const learn: Job = ([kata, id], signal) => {
  const exercise = exercises.find((each) => each.kata === kata && each.id === id);
  return exercise ? exerciseView(exercise, signal) : overview();
};

function overview(): View {
  const courses = [...new Set(exercises.map(({ kata }) => kata))].map(course);
  const heading = h("header", {}, h("h2", {}, say("web_learn_title")), paragraph(say("web_learn_about"), "muted"));
  return { element: div("overview", heading, div("courses", ...courses)), title: say("web_learn") };
}

function course(kata: string): HTMLElement {
  const all = exercisesOf(kata);
  const passed = all.filter(isPassed).length;
  const next = all.find((exercise) => !isPassed(exercise));
  const entry = (exercise: Exercise) =>
    h(
      "li",
      {},
      h(
        "a",
        { className: "entry", href: addressOf(exercise) },
        stepMark(exercise),
        span("", ...inline(wordsOf(exercise))),
      ),
    );
  return h(
    "section",
    { className: "course" },
    emblem(kata),
    h("h3", {}, courseWords.text(kata)),
    paragraph(say("web_course_progress", { passed, count: all.length }), "muted"),
    h("ol", {}, ...all.map(entry)),
    next && h("a", { className: "button", href: addressOf(next) }, say(passed ? "web_continue" : "web_start")),
  );
}
