// The player of a timeline. It touches nothing outside the element of player.html that it is given.

import { make, part } from "./dom.js";
import { Stage } from "./stage.js";
import { clamp } from "./view.js";
import { Words } from "./words.js";

/** @import { Timeline } from "./timeline.js" */

/** In frames a second. A timeline starts at the slowest that gets through it in `SECONDS`. */
const SPEEDS = [1, 2, 5, 10, 30, 100, 300, 1000, 3000];
const SECONDS = 25;

/** The share of the view by which a key moves it. */
const PAN = 0.2;

export class Player {
  #root;
  #stage;
  #words;
  #scrubber;
  #speed;
  /** @type {Timeline | undefined} */
  #timeline;
  /** The pending animation frame while the timeline plays, and otherwise 0. */
  #playing = 0;

  /** @type {{ button?: string, keys: string[], act: (timeline: Timeline) => void }[]} */
  #actions = [
    { button: "play", keys: [" ", "k"], act: () => (this.#playing ? this.pause() : this.play()) },
    { button: "first", keys: ["Home"], act: () => this.pauseAt(0) },
    { button: "back", keys: ["ArrowLeft"], act: ({ index }) => this.pauseAt(index - 1) },
    { button: "forward", keys: ["ArrowRight"], act: ({ index }) => this.pauseAt(index + 1) },
    { button: "last", keys: ["End"], act: ({ last }) => this.pauseAt(last) },
    { keys: ["ArrowUp"], act: () => this.#changeSpeed(1) },
    { keys: ["ArrowDown"], act: () => this.#changeSpeed(-1) },
    { button: "zoom-in", keys: ["+", "="], act: () => this.#stage.change((view) => view.zoomBy(2)) },
    { button: "zoom-out", keys: ["-"], act: () => this.#stage.change((view) => view.zoomBy(0.5)) },
    { keys: ["0"], act: () => this.#stage.change((view) => view.zoomBy(0)) },
    { button: "follow", keys: ["f", "F"], act: () => this.#stage.change((view) => view.follow(!view.follows)) },
    { keys: ["Shift+ArrowLeft"], act: () => this.#stage.change((view) => view.pan([-PAN, 0])) },
    { keys: ["Shift+ArrowRight"], act: () => this.#stage.change((view) => view.pan([PAN, 0])) },
    { keys: ["Shift+ArrowUp"], act: () => this.#stage.change((view) => view.pan([0, -PAN])) },
    { keys: ["Shift+ArrowDown"], act: () => this.#stage.change((view) => view.pan([0, PAN])) },
  ];

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#stage = new Stage(root);
    this.#words = new Words(root);
    this.#scrubber = /** @type {HTMLInputElement} */ (part(root, "scrubber"));
    this.#speed = /** @type {HTMLSelectElement} */ (part(root, "speed"));
    this.#speed.append(...SPEEDS.map((frames) => new Option(`${frames}/s`)));
    for (const { button, act } of this.#actions) {
      if (button) part(root, button).addEventListener("click", () => this.#timeline && act(this.#timeline));
    }
    this.#scrubber.addEventListener("input", () => this.pauseAt(this.#scrubber.valueAsNumber));
    new ResizeObserver(() => this.#words.release()).observe(part(root, "stage"));
  }

  /**
   * Shows a timeline's first frame.
   * @param {Timeline} timeline
   */
  load(timeline) {
    const { last, lists } = (this.#timeline = timeline);
    this.#root.hidden = false;
    this.#root.classList.toggle("still", last === 0);
    this.#scrubber.max = String(last);
    part(this.#root, "counter").style.width = `${2 * String(last + lists.first).length + 2}ch`;
    const fitting = SPEEDS.findIndex((frames) => frames > 1 && last / frames <= SECONDS);
    this.#speed.selectedIndex = fitting < 0 ? SPEEDS.length - 1 : fitting;
    this.#listHits(timeline);
    this.#words.load(timeline);
    this.#stage.load(timeline);
    this.pauseAt(0);
  }

  play() {
    const timeline = this.#timeline;
    if (!timeline || timeline.last === 0) return;
    this.#setPlaying(true);
    if (timeline.index === timeline.last) this.#show(0);
    let [position, before] = [timeline.index, performance.now()];
    const tick = () => {
      // Time spent in a hidden tab does not count.
      const now = performance.now();
      position += (Math.min(now - before, 250) / 1000) * SPEEDS[this.#speed.selectedIndex];
      before = now;
      if (Math.floor(position) > timeline.index) this.#show(Math.floor(position));
      if (timeline.index === timeline.last) this.pause();
      else this.#playing = requestAnimationFrame(tick);
    };
    this.#playing = requestAnimationFrame(tick);
  }

  pause() {
    this.#setPlaying(false);
  }

  /** @param {number} index */
  pauseAt(index) {
    this.pause();
    this.#show(index);
  }

  /**
   * Acts on a key, unless it is meant for the browser or for the control that has the keyboard.
   * @param {KeyboardEvent} event
   */
  pressKey(event) {
    const key = event.shiftKey && event.key.startsWith("Arrow") ? `Shift+${event.key}` : event.key;
    const action = this.#actions.find(({ keys }) => keys.includes(key));
    const owners = key === " " ? "button, select" : "select";
    const isTaken = event.target instanceof Element && event.target.matches(owners);
    if (!action || !this.#timeline || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action.act(this.#timeline);
  }

  /** @param {number} index */
  #show(index) {
    const timeline = this.#timeline;
    if (!timeline) return;
    timeline.seek(index);
    const { first } = timeline.lists;
    const counter = `${timeline.index + first} / ${timeline.last + first}`;
    part(this.#root, "counter").textContent = this.#scrubber.ariaValueText = counter;
    this.#scrubber.valueAsNumber = timeline.index;
    this.#root.querySelectorAll("#hits button").forEach((button, hit) => {
      button.ariaCurrent = String(timeline.lists.hits[hit].frame === timeline.index);
    });
    this.#words.show(timeline);
    this.#stage.show();
  }

  /** @param {boolean} on */
  #setPlaying(on) {
    cancelAnimationFrame(this.#playing);
    this.#playing = 0;
    const button = part(this.#root, "play");
    button.classList.toggle("playing", on);
    button.ariaLabel = button.title = button.dataset[on ? "pause" : "play"] ?? "";
    // A screen reader could not keep up with a timeline that plays.
    part(this.#root, "event").ariaLive = on ? "off" : "polite";
  }

  /** @param {number} notches */
  #changeSpeed(notches) {
    this.#speed.selectedIndex = clamp(this.#speed.selectedIndex + notches, 0, SPEEDS.length - 1);
  }

  /**
   * Gives each hit a button, and a mark on the scrubber.
   * @param {Timeline} timeline
   */
  #listHits({ lists: { hits }, last }) {
    const [list, marks] = [make("ol"), part(this.#root, "hit-marks")];
    marks.replaceChildren();
    for (const [index, { frame, words, ink }] of hits.entries()) {
      const [button, mark] = [make("button", words), make("i")];
      button.addEventListener("click", () => this.pauseAt(frame));
      button.style.borderLeftColor = mark.style.background = ink;
      mark.style.left = `${(100 * frame) / last}%`;
      // Of two hits in one frame, the second is marked below the first.
      mark.classList.toggle("second", hits[index - 1]?.frame === frame);
      list.append(make("li", button));
      marks.append(mark);
    }
    this.#root.querySelector("#hits ol")?.replaceWith(list);
    this.#root.classList.toggle("has-hits", hits.length > 0);
  }
}
