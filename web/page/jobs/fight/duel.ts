// The replay of any pairing of the latest tournament.

import type { Standings } from "../../../worker/protocol.ts";
import { div, fill, span } from "../../dom.ts";
import { kata } from "../../engine.ts";
import { type Pace, Replays } from "../../results/replays.ts";
import { select } from "../../widgets/controls.ts";
import { paragraph } from "../../words/prose.ts";
import { language, say } from "../../words/say.ts";
import { wordFailure } from "../../workbench/activity.ts";
import { championOf } from "./standings.ts";

export class Duel {
  readonly #first = select(say("web_first_bot"), [], "", () => void this.#load("full"));
  readonly #second = select(say("web_second_bot"), [], "", () => void this.#load("full"));
  readonly #choice = div(
    "pairing",
    this.#first,
    span("muted", say("web_versus")),
    this.#second,
    paragraph(say("web_either_side"), "muted small"),
  );
  readonly #absence = paragraph("", "reading muted");
  readonly #replays = new Replays();
  readonly element = div("duel", this.#choice, this.#absence, this.#replays.element);

  constructor() {
    this.offer(null);
  }

  /** Keeps the pairing that was chosen, where both bots still play. */
  offer(standings: Standings | null): void {
    const table = standings?.table ?? [];
    const champion = (standings && championOf(standings)) ?? table[0];
    const defaults = [champion, table.find((standing) => standing !== champion)];
    [this.#first, this.#second].forEach((choice, side) => {
      const kept = table.find(({ name }) => name === choice.selectedOptions[0]?.text);
      fill(choice, ...table.map(({ name, entry }) => new Option(name, String(entry))));
      choice.value = String((kept ?? defaults[side])?.entry);
    });
    this.#choice.hidden = !standings;
    void this.#load(this.element.hidden ? "end" : "full");
  }

  watch([first, second]: [number, number]): void {
    [this.#first.value, this.#second.value] = [String(first), String(second)];
    this.#second.focus();
    void this.#load("full");
  }

  async #load(pace: Pace): Promise<void> {
    const entries: [number, number] = [Number(this.#first.value), Number(this.#second.value)];
    const isPairing = !this.#choice.hidden && entries[0] !== entries[1];
    const reply = isPairing ? await kata.request("duel", { entries, language: language() }).catch(wordFailure) : null;
    const replays = reply && typeof reply !== "string" ? [reply] : [];
    this.#absence.hidden = replays.length > 0;
    this.#absence.textContent = say(isPairing || this.#choice.hidden ? "web_no_duel" : "web_choose_two_bots");
    await this.#replays.show(replays, pace);
  }
}
