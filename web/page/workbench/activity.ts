// The one thing that a job has running: its two buttons, and the line that says how it went.

import { Crashed, Stopped } from "../../worker/client.ts";
import { h } from "../dom.ts";
import { compiled } from "../engine.ts";
import { setting } from "../keep/storage.ts";
import { button } from "../widgets/controls.ts";
import { warn } from "../widgets/notices.ts";
import { say } from "../words/say.ts";

/** Returns the words for the status line. */
export type Work = () => Promise<string>;

/** A script that the user has not asked to run is stopped after so many seconds. */
const PREVIEW_SECONDS = 5;

/** Set during such a run. If the page opens and finds it set, that run may have brought the tab down. */
const previewing = setting("previewing");

export class Activity {
  readonly runButton: HTMLButtonElement;
  readonly stopButton = button(say("web_stop"), () => this.stop(), { icon: "stop" });
  readonly status = h("p", { className: "status", role: "status" });
  readonly #interrupt: () => void;
  #current: Promise<void> = Promise.resolve();
  /** Counts starts and stops, so that work which is still waiting can tell that it is no longer wanted. */
  #turn = 0;
  #isBusy = false;
  /** Work that is stopped between two requests goes on to the second, so this can outlast `#isBusy`. */
  #isWorking = false;

  /** `interrupt` makes the work under way fail with `Stopped`. */
  constructor(verb: string, run: () => void, interrupt: () => void) {
    this.runButton = button(verb, run, { icon: "run", kind: "primary" });
    this.runButton.ariaKeyShortcuts = "Control+Enter Meta+Enter";
    this.stopButton.classList.add("stop");
    this.#interrupt = interrupt;
    this.#show(false, "");
  }

  /** Replaces whatever is running. */
  start(work: Work): Promise<void> {
    this.stop();
    const turn = this.#turn;
    this.#show(true, say("web_running"));
    this.#current = this.#current.then(async () => {
      if (turn !== this.#turn) return;
      this.#isWorking = true;
      const words = await work().catch(wordFailure);
      this.#isWorking = false;
      if (turn === this.#turn) this.#show(false, words);
    });
    return this.#current;
  }

  /** Starts work that nobody has asked for, on a script that may be endless. */
  async preview(work: Work): Promise<void> {
    this.stop();
    if (previewing.get()) {
      previewing.clear();
      this.#show(false, say("web_not_previewed"));
      return;
    }
    previewing.set("yes");
    const done = this.start(work);
    const turn = this.#turn;
    const giveUp = () => {
      if (turn === this.#turn) this.stop(say("web_preview_stopped", { seconds: PREVIEW_SECONDS }));
    };
    await Promise.allSettled([compiled]);
    const timer = setTimeout(giveUp, PREVIEW_SECONDS * 1000);
    await done;
    clearTimeout(timer);
  }

  stop(words = say("web_stopped")): void {
    this.#turn++;
    if (this.#isWorking) this.#interrupt();
    if (this.#isBusy) this.#show(false, words);
  }

  /** Says how far the work has got. */
  report(words: string): void {
    if (!this.#isBusy) return;
    // A screen reader could not keep up.
    this.status.ariaLive = "off";
    this.status.textContent = words;
  }

  #show(isBusy: boolean, words: string): void {
    if (this.#isBusy && !isBusy) previewing.clear();
    this.#isBusy = isBusy;
    // A button that became `disabled` would drop the keyboard's focus.
    this.stopButton.ariaDisabled = String(!isBusy);
    this.status.classList.toggle("busy", isBusy);
    this.status.ariaLive = "polite";
    this.status.textContent = words;
  }
}

export function wordFailure(error: unknown): string {
  if (error instanceof Stopped) return say("web_stopped");
  if (!(error instanceof Crashed)) reportError(error);
  warn(say("web_crashed", { reason: error instanceof Error ? error.message : String(error) }));
  return say("web_ended_with_error");
}
