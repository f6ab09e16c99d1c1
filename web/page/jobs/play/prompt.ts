// The prompt, which runs one entry at a time and remembers their names and worlds.

import type { Replay } from "../../../worker/protocol.ts";
import { div, h, span } from "../../dom.ts";
import { kata } from "../../engine.ts";
import { Log } from "../../results/log.ts";
import { type Results, scriptOf } from "../../results/results.ts";
import { button } from "../../widgets/controls.ts";
import { language, say } from "../../words/say.ts";
import type { Workbench } from "../../workbench/workbench.ts";

export class Prompt {
  readonly #log = new Log(say("web_prompt"));
  readonly #field = h("textarea", {
    rows: 1,
    ariaLabel: say("web_prompt_entry"),
    spellcheck: false,
    autocapitalize: "off",
  });
  readonly #adoptButton = button(say("web_prompt_adopt"), () => this.#adoptScript(), { kind: "link" });
  readonly element = div(
    "output prompt",
    this.#log.element,
    div("entry-line", span("sign", "›"), this.#field, this.#adoptButton),
  );
  readonly #bench: Workbench;
  readonly #results: Results;
  /** The entry that is running, and those that were typed meanwhile. */
  readonly #waiting: string[] = [];
  readonly #history: string[] = [];
  /** The entry of the history that is in the field, or the history's length for a new one. */
  #recalled = 0;
  #draft = "";

  constructor(bench: Workbench, results: Results) {
    this.#bench = bench;
    this.#results = results;
    this.#field.placeholder = "2 ^ 10";
    this.#field.onkeydown = (event) => this.#pressKey(event);
    this.#field.oninput = () => this.#set(this.#field.value);
    this.#log.element.ariaLive = "polite";
    this.#log.note(say("web_prompt_about"));
  }

  /** Starts afresh, with the names and the worlds that the editor's script leaves. */
  #adoptScript(): void {
    const script = scriptOf(this.#bench);
    this.#field.focus();
    void this.#bench.activity.start(async () => {
      await kata.request("enter", { ...script, source: ":reset" });
      const { outcome } = await kata.request("enter", script);
      this.#log.note(
        say(outcome === "success" ? "web_prompt_adopted" : "web_prompt_not_adopted", { name: this.#bench.name }),
      );
      this.#log.draw();
      return "";
    });
  }

  #set(text: string): void {
    if (this.#field.value !== text) this.#field.value = text;
    this.#field.rows = Math.min(text.split("\n").length, 6);
  }

  #pressKey(event: KeyboardEvent): void {
    const { value, selectionStart } = this.#field;
    if (event.isComposing || event.shiftKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Enter") this.#enter(value);
    else if (event.key === "ArrowUp" && !value.slice(0, selectionStart).includes("\n")) this.#recall(-1);
    else if (event.key === "ArrowDown" && !value.slice(selectionStart).includes("\n")) this.#recall(1);
    else return;
    event.preventDefault();
  }

  #recall(step: number): void {
    if (this.#recalled === this.#history.length) this.#draft = this.#field.value;
    this.#recalled = Math.max(0, Math.min(this.#recalled + step, this.#history.length));
    this.#set(this.#history[this.#recalled] ?? this.#draft);
  }

  #enter(source: string): void {
    if (!source.trim()) return;
    this.#set("");
    this.#field.placeholder = "";
    if (this.#waiting.push(source) === 1)
      void this.#bench.activity.start(() => this.#runWaiting()).then(() => this.#waiting.splice(0));
  }

  async #runWaiting(): Promise<string> {
    for (let source; (source = this.#waiting[0]) !== undefined;) {
      const isWhole = await this.#run(source);
      this.#waiting.shift();
      if (isWhole) continue;
      const next = this.#waiting[0];
      if (next === undefined) this.#set(`${source}\n${this.#field.value}`);
      else this.#waiting[0] = `${source}\n${next}`;
    }
    return "";
  }

  /** Returns false, and leaves no trace, if the entry needs more lines. */
  async #run(source: string): Promise<boolean> {
    const retract = this.#log.note(source, "entered");
    this.#recalled = this.#history.push(source);
    const replays: Replay[] = [];
    const script = { source, name: "prompt", files: this.#bench.files(), language: language() };
    const { outcome } = await kata.request("enter", script, this.#results.listener(this.#log, replays));
    if (outcome === "unfinished") {
      retract();
      this.#recalled = --this.#history.length;
    }
    this.#log.draw();
    if (replays.length > 0) await this.#results.replays.show(replays, "end");
    this.#log.scrollToEnd();
    return outcome !== "unfinished";
  }
}
