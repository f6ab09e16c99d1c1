// Fight: the user's bots against the classics.

import type { Standings } from "../../../worker/protocol.ts";
import { bundled } from "../../bundled.ts";
import { div, fill, h } from "../../dom.ts";
import { kata } from "../../engine.ts";
import { Folder } from "../../keep/folder.ts";
import { Log } from "../../results/log.ts";
import { bringIntoView, reportProgress, scriptOf } from "../../results/results.ts";
import { Tabs } from "../../widgets/tabs.ts";
import { FALLBACK } from "../../words/catalogue.ts";
import { prose } from "../../words/prose.ts";
import { exampleWords, language, say } from "../../words/say.ts";
import { filesButton } from "../../workbench/files.ts";
import { Workbench } from "../../workbench/workbench.ts";
import { type Job, preview } from "../view.ts";
import { Duel } from "./duel.ts";
import { standingsTable, wordStandings } from "./standings.ts";

/** Enough round robins to even out most luck, and few enough to wait for after each change. */
const ROUNDS = 20;

export const fight: Job = (_place, signal) => {
  const bench = new Workbench({
    folder: new Folder("fight", [["bot.kata", exampleWords.script(bundled.examples.bot)]]),
    first: "bot.kata",
    extensions: [".kata"],
    place: ["fight"],
    verb: say("web_fight_verb"),
    run: () => void bench.activity.start(run).then(() => bringIntoView(pane)),
    interrupt: () => kata.stop("fight"),
    opened: begin,
    signal,
  });
  const log = new Log(say("web_output"), bench.editor);
  const duel = new Duel();
  const table = div("");
  const standingsPanel = div("reading standings", div("output optional", log.element), table);
  const rules = h(
    "div",
    { className: "reading", tabIndex: 0 },
    prose(bundled.rules[language()] ?? bundled.rules[FALLBACK] ?? ""),
  );
  const tabs = new Tabs(say("web_results"), [
    [say("web_standings"), standingsPanel],
    [say("web_replay"), duel.element],
    [say("web_rules"), rules],
  ]);
  const pane = h("section", { className: "pane results", ariaLabel: say("web_results") }, tabs.element);

  function watch(entries: [number, number]): void {
    tabs.show(duel.element);
    duel.watch(entries);
  }

  async function run(): Promise<string> {
    log.clear();
    pane.ariaBusy = "true";
    let standings: Standings | null = null;
    try {
      standings = await kata.request("fight", { ...scriptOf(bench), rounds: ROUNDS }, (events) => {
        for (const event of events) {
          log.add(event);
          reportProgress(bench.activity, event);
        }
      });
    } finally {
      pane.ariaBusy = null;
      log.draw();
      fill(table, ...(standings ? standingsTable(standings, watch) : []));
      duel.offer(standings);
      // Someone who is studying one pairing stays with it, unless there is an error to read.
      if (duel.element.hidden || !standings || !log.isEmpty) tabs.show(standingsPanel);
    }
    return standings ? wordStandings(standings) : say("web_ended_with_error");
  }

  function begin(): void {
    fill(table);
    preview(bench, run);
  }

  const element = div("panes", bench.layOut({ fileTools: [filesButton(bench)] }), pane);
  return { element, title: say("web_fight"), bench, begin, receive: (file) => bench.receive(file) };
};
