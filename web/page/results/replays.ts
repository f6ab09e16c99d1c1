// The replay player, with a choice between the worlds that a run has touched.

import { Player } from "../../../src/picture/formats/page/player.js";
import { Timeline } from "../../../src/picture/formats/page/timeline.js";
import type { Replay } from "../../worker/protocol.ts";
import { div, fill, h, parseMarkup, prefersStillness } from "../dom.ts";
import { kata } from "../engine.ts";
import style from "../styles/player.css";
import { button } from "../widgets/controls.ts";
import { language, type MessageId, say } from "../words/say.ts";
import { embed } from "./embedded.ts";

/** `end` shows the last frame, `brisk` plays up to it in a few seconds, and `full` plays at the player's own pace. */
export type Pace = "end" | "brisk" | "full";

const BRISK_SECONDS = 4;

const WORLDS: Record<string, MessageId> = {
  plateau: "web_world_plateau",
  grid: "web_world_grid",
  board: "web_world_board",
  arena: "web_world_arena",
};

export class Replays {
  readonly #choices = h("div", { className: "worlds", role: "group", ariaLabel: say("web_worlds") });
  readonly #host = div("player");
  readonly element = h(
    "section",
    { className: "replays", ariaLabel: say("web_replay"), hidden: true },
    this.#choices,
    this.#host,
  );
  #buttons = new Map<Replay, HTMLElement>();
  #player: Promise<Player> | undefined;
  #shown: Replay | undefined;

  /** Stays with the world that was in sight, if there is such a one. */
  async show(replays: Replay[], pace: Pace): Promise<void> {
    const choice = (replay: Replay) => button(nameOf(replay), () => void this.#load(replay, "end"), { kind: "quiet" });
    this.#buttons = new Map(replays.map((replay) => [replay, choice(replay)]));
    fill(this.#choices, ...(replays.length > 1 ? this.#buttons.values() : []));
    await this.#load(replays.find(({ world }) => world === this.#shown?.world) ?? replays[0], pace);
  }

  async #load(replay: Replay | undefined, pace: Pace): Promise<void> {
    this.#shown = replay;
    if (!replay) {
      this.element.hidden = true;
      return (await this.#player)?.pause();
    }
    const [player, timeline] = await Promise.all([(this.#player ??= this.#mount()), Timeline.unpack(replay.timeline)]);
    if (replay !== this.#shown) return;
    for (const [each, choice] of this.#buttons) choice.ariaPressed = String(each === replay);
    this.element.hidden = false;
    player.load(timeline);
    if (pace === "brisk") this.#hurry(timeline.last / BRISK_SECONDS);
    if (pace === "end" || prefersStillness()) player.pauseAt(timeline.last);
    else player.play();
  }

  /** Chooses the slowest speed that has at least so many frames a second. */
  #hurry(frames: number): void {
    const speeds = this.#host.shadowRoot?.querySelector("select");
    if (!speeds) return;
    const fitting = [...speeds.options].findIndex(({ text }) => parseInt(text) >= Math.max(frames, 2));
    speeds.selectedIndex = fitting < 0 ? speeds.length - 1 : fitting;
  }

  async #mount(): Promise<Player> {
    const markup = parseMarkup(await kata.request("player", { language: language() }));
    const root = embed(this.#host, markup.querySelectorAll("style, #player"), style).getElementById(
      "player",
    ) as HTMLElement;
    const player = new Player(root);
    // A click on the picture gives the player the keyboard.
    root.tabIndex = -1;
    root.addEventListener("keydown", (event) => player.pressKey(event));
    return player;
  }
}

function nameOf({ world, title }: Replay): string {
  const id = WORLDS[world];
  return id ? say(id) : title;
}
