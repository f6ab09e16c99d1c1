// Runs a script, and shows all that comes of it: its log, its worlds and the files that it saved.

import type { Event, Outcome, Replay, Script } from "../../worker/protocol.ts";
import { fromBase64 } from "../bundled.ts";
import { fill, h, isStacked, prefersStillness } from "../dom.ts";
import { compiled, kata } from "../engine.ts";
import { button, download } from "../widgets/controls.ts";
import { decimal, language, say } from "../words/say.ts";
import type { Activity } from "../workbench/activity.ts";
import type { Workbench } from "../workbench/workbench.ts";
import { Log } from "./log.ts";
import { type Pace, Replays } from "./replays.ts";

/** The text in the editor, as a script to run. */
export function scriptOf(bench: Workbench): Script {
  return { source: bench.editor.snapshot(), name: bench.name, files: bench.files(), language: language() };
}

export function reportProgress(activity: Activity, event: Event): void {
  if (event.kind !== "progress") return;
  const { done = 0, total } = event.progress ?? {};
  activity.report(total ? say("web_running_share", { percent: Math.floor((100 * done) / total) }) : say("web_running"));
}

/** On a phone the results lie below the editor, perhaps out of sight. */
export function bringIntoView(pane: HTMLElement): void {
  const first = [...pane.querySelectorAll(".diagnostic.error")].find((error) => error.checkVisibility()) ?? pane;
  if (isStacked()) first.scrollIntoView({ block: "nearest", behavior: prefersStillness() ? "auto" : "smooth" });
}

export class Results {
  readonly log: Log;
  readonly replays = new Replays();
  readonly downloads = h("div", { className: "downloads", role: "group", ariaLabel: say("web_saved_files") });
  readonly #bench: Workbench;
  readonly #saved = new Map<string, HTMLElement>();
  readonly #keepsPicture: boolean;

  /** With `keepsPicture`, the last picture stays in sight after a run that draws none. */
  constructor(bench: Workbench, { keepsPicture = false } = {}) {
    this.#bench = bench;
    this.#keepsPicture = keepsPicture;
    this.log = new Log(say("web_output"), bench.editor);
  }

  clear(): void {
    this.#clearOutput();
    void this.replays.show([], "end");
  }

  /** Returns how it ended, and words for that. It fails with `Stopped` or `Crashed`. */
  async run(script: Script, pace: Pace): Promise<{ outcome: Outcome; words: string }> {
    this.#clearOutput();
    const replays: Replay[] = [];
    // The wait for kata itself is not the script's time.
    const started = Promise.allSettled([compiled]).then(() => performance.now());
    try {
      const { outcome } = await kata.request("run", script, this.listener(this.log, replays));
      return { outcome, words: wordOutcome(outcome, (performance.now() - (await started)) / 1000) };
    } finally {
      this.log.draw();
      if (replays.length > 0 || !this.#keepsPicture) await this.replays.show(replays, pace);
      this.log.scrollToOutcome();
    }
  }

  /** Hands each event of a run to the place that shows it, and collects the replays. */
  listener(log: Log, replays: Replay[]): (events: Event[]) => void {
    return (events) => {
      for (const event of events) {
        if (event.kind === "replay") replays.push(event.replay);
        else if (event.kind === "file") this.#offer(event.name, event.base64);
        else log.add(event);
        reportProgress(this.#bench.activity, event);
      }
    };
  }

  #clearOutput(): void {
    this.log.clear();
    this.#saved.clear();
    fill(this.downloads);
  }

  #offer(path: string, base64: string): void {
    const name = path.replace(/.*[/\\]/, "");
    const offer = button(path, () => download(name, fromBase64(base64)), { icon: "download" });
    offer.ariaLabel = say("web_download_file", { name: path });
    this.#saved.get(path)?.remove();
    this.#saved.set(path, offer);
    this.downloads.append(offer);
  }
}

function wordOutcome(outcome: Outcome, seconds: number): string {
  if (outcome === "success") return say("web_finished", { seconds: decimal(Math.max(seconds, 0.01), 2) });
  return say(outcome === "failure" ? "web_ended_with_failure" : "web_ended_with_error");
}
