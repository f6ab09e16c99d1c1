// The examples, and the dialog that offers them.

import { bundled, type Example } from "../../bundled.ts";
import { div, h } from "../../dom.ts";
import { button } from "../../widgets/controls.ts";
import { openDialog } from "../../widgets/dialog.ts";
import { emblem } from "../../widgets/icons.ts";
import { inline, paragraph } from "../../words/prose.ts";
import { courseWords, exampleWords, say } from "../../words/say.ts";
import type { Workbench } from "../../workbench/workbench.ts";

export const OPENING = "welcome.kata";

const { opening, list } = bundled.examples;

const fileOf = ({ kata, id, script }: Example) => ({ name: `${kata}-${id}.kata`, text: exampleWords.script(script) });

export function starters(): [string, string][] {
  return [
    [OPENING, exampleWords.script(opening)],
    ...list.map(fileOf).map(({ name, text }): [string, string] => [name, text]),
  ];
}

export function examplesButton(bench: Workbench): HTMLElement {
  return button(say("web_examples"), () => openExamples(bench), { icon: "examples", kind: "quiet" });
}

function openExamples(bench: Workbench): void {
  function entry(example: Example): HTMLElement {
    const onclick = () => {
      dialog.close();
      bench.receive(fileOf(example));
    };
    return h(
      "li",
      {},
      h("button", { className: "entry", onclick }, ...inline(exampleWords.text(`${example.kata}-${example.id}`))),
    );
  }
  function group(kata: string): HTMLElement {
    const entries = list.filter((example) => example.kata === kata).map(entry);
    const isKata = bundled.course.exercises.some((exercise) => exercise.kata === kata);
    const title = (isKata ? courseWords : exampleWords).text(kata);
    return h("section", {}, h("h3", {}, emblem(kata), title), h("ul", {}, ...entries));
  }
  const groups = [...new Set(list.map(({ kata }) => kata))].map(group);
  const dialog = openDialog(
    say("web_examples"),
    "examples",
    paragraph(say("web_examples_about"), "muted"),
    div("groups", ...groups),
  );
}
