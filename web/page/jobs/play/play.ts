// Play: any script, with its output, its worlds and a prompt.

import { div, h } from "../../dom.ts";
import { kata } from "../../engine.ts";
import { Folder } from "../../keep/folder.ts";
import type { Pace } from "../../results/replays.ts";
import { bringIntoView, Results, scriptOf } from "../../results/results.ts";
import { button } from "../../widgets/controls.ts";
import { icon } from "../../widgets/icons.ts";
import { Tabs } from "../../widgets/tabs.ts";
import { paragraph } from "../../words/prose.ts";
import { say } from "../../words/say.ts";
import { filesButton } from "../../workbench/files.ts";
import { Workbench } from "../../workbench/workbench.ts";
import { type Job, preview } from "../view.ts";
import { examplesButton, OPENING, starters } from "./examples.ts";
import { Prompt } from "./prompt.ts";

/** While it is pressed, the stylesheet gives the output the picture's room. */
function enlargeButton(): HTMLElement {
  const toggle = () => (enlarge.ariaPressed = String(enlarge.ariaPressed !== "true"));
  const enlarge: HTMLElement = button(say("web_enlarge_output"), toggle, { icon: "enlarge", kind: "quiet bare" });
  enlarge.classList.add("enlarge");
  enlarge.ariaPressed = "false";
  return enlarge;
}

export const play: Job = (_place, signal) => {
  const bench = new Workbench({
    folder: new Folder("play", starters()),
    first: OPENING,
    extensions: [".kata"],
    loadsData: true,
    place: ["play"],
    verb: say("web_run"),
    run: () => void bench.activity.start(() => run("brisk")).then(() => bringIntoView(pane)),
    interrupt() {
      kata.stop("run");
      kata.stop("prompt");
    },
    opened: begin,
    signal,
  });
  const results = new Results(bench);
  const prompt = new Prompt(bench, results);
  const output = div("output", results.log.element);
  const tabs = new Tabs(say("web_results"), [
    [say("web_output"), output],
    [say("web_prompt"), prompt.element],
  ]);
  const pane = h(
    "section",
    { className: "pane results", ariaLabel: say("web_results") },
    results.replays.element,
    tabs.element,
    results.downloads,
  );
  tabs.bar.append(enlargeButton());
  const toLearn = h("a", { className: "button", href: "#learn" }, icon("learn"), say("web_welcome_learn"));
  const welcome = div("welcome", paragraph(say("web_welcome")), toLearn);

  async function run(pace: Pace): Promise<string> {
    tabs.show(output);
    const { words } = await results.run(scriptOf(bench), pace);
    if (results.log.isEmpty) results.log.note(say("web_no_output"));
    results.log.draw();
    return words;
  }

  function begin(): void {
    welcome.hidden = bench.name !== OPENING || !bench.isUntouched;
    results.clear();
    preview(bench, () => run("end").finally(() => performance.mark("ready")));
  }

  const fileTools = [examplesButton(bench), filesButton(bench)];
  const element = div("panes", bench.layOut({ fileTools, below: welcome }), pane);
  return { element, title: say("web_play"), bench, begin, receive: (file) => bench.receive(file) };
};
