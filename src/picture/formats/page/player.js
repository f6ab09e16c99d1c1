// The controls of a replay, and which of the page's timelines they play.

import { legendEntry } from "./figures.js";
import { Timeline } from "./timeline.js";
import { Stage, element } from "./stage.js";

/** In frames a second. A timeline starts at the slowest that gets through it in `SECONDS`. */
const SPEEDS = [1, 2, 5, 10, 30, 100, 300, 1000, 3000];
const SECONDS = 25;

const scrubber = /** @type {HTMLInputElement} */ (element("scrubber"));
const speed = /** @type {HTMLSelectElement} */ (element("speed"));
const dialog = element("player").closest("dialog");

/** @type {Timeline} */
let timeline;
const stage = new Stage(() => timeline);
/** The pending animation frame while the timeline plays, and otherwise 0. */
let playing = 0;
/** @type {unknown} */
let shownLegend;

/**
 * Gives each line an element, so that one that is wrapped can be told from the next.
 * @param {string} id
 * @param {string} text
 */
function write(id, text) {
  const line = (/** @type {string} */ textContent) =>
    Object.assign(document.createElement("span"), { textContent });
  element(id).replaceChildren(...(text.match(/[^\n]+\n?/g) ?? []).map(line));
}

/** @param {number} index */
function show(index) {
  timeline.seek(index);
  const { frame, lists } = timeline;
  element("title").textContent = lists.titles[frame.title];
  write("event", frame.event);
  write("notes", frame.notes.join("\n"));
  element("counter").textContent = `${timeline.index} / ${timeline.last}`;
  scrubber.valueAsNumber = timeline.index;
  const legend = lists.legends[frame.legend];
  if (legend !== shownLegend) {
    element("legend").replaceChildren(...legend.map((key) => legendEntry(key, lists.looks)));
    shownLegend = legend;
  }
  stage.paint();
}

/** @param {boolean} on */
function setPlaying(on) {
  cancelAnimationFrame(playing);
  playing = 0;
  const button = element("play");
  button.classList.toggle("playing", on);
  button.ariaLabel = button.title = button.dataset[on ? "pause" : "play"] ?? "";
  // A screen reader could not keep up with a timeline that plays.
  element("event").ariaLive = on ? "off" : "polite";
  if (!on) return;
  if (timeline.index === timeline.last) show(0);
  let [position, before] = [timeline.index, performance.now()];
  const tick = () => {
    // Time spent in a hidden tab does not count.
    const now = performance.now();
    position += (Math.min(now - before, 250) / 1000) * SPEEDS[speed.selectedIndex];
    before = now;
    if (Math.floor(position) > timeline.index) show(Math.floor(position));
    if (timeline.index === timeline.last) setPlaying(false);
    else playing = requestAnimationFrame(tick);
  };
  playing = requestAnimationFrame(tick);
}

/** @param {number} index */
function pauseAt(index) {
  setPlaying(false);
  show(index);
}

/** @param {number} notches */
function changeSpeed(notches) {
  speed.selectedIndex = Math.max(0, Math.min(speed.selectedIndex + notches, SPEEDS.length - 1));
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = (dataset.theme ?? system) === "dark" ? "light" : "dark";
}

/** @type {{ button?: string, keys: string[], act: () => void }[]} */
const ACTIONS = [
  { button: "play", keys: [" ", "k"], act: () => setPlaying(!playing) },
  { button: "first", keys: ["Home"], act: () => pauseAt(0) },
  { button: "back", keys: ["ArrowLeft"], act: () => pauseAt(timeline.index - 1) },
  { button: "forward", keys: ["ArrowRight"], act: () => pauseAt(timeline.index + 1) },
  { button: "last", keys: ["End"], act: () => pauseAt(timeline.last) },
  { button: "zoom-in", keys: ["+", "="], act: () => stage.zoomBy(2) },
  { button: "zoom-out", keys: ["-"], act: () => stage.zoomBy(0.5) },
  { button: "theme", keys: ["t", "T"], act: switchTheme },
  { button: "close", keys: [], act: () => dialog?.close() },
  { keys: ["ArrowUp"], act: () => changeSpeed(1) },
  { keys: ["ArrowDown"], act: () => changeSpeed(-1) },
];

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const action = ACTIONS.find(({ keys }) => keys.includes(event.key));
  const isForTheBrowser = event.ctrlKey || event.metaKey || event.altKey;
  if (!action || isForTheBrowser || element("player").hidden) return;
  event.preventDefault();
  action.act();
}

/** Opens the timeline that the address names, or the page's only one. */
async function openTimeline() {
  const name = dialog ? location.hash.slice(1) : "timeline";
  const packed = document.querySelector(`[data-timeline="${CSS.escape(name)}"]`)?.textContent;
  if (!packed) return dialog?.close();
  timeline = await Timeline.unpack(packed);
  scrubber.max = String(timeline.last);
  element("counter").style.width = `${2 * scrubber.max.length + 3}ch`;
  const fitting = SPEEDS.findIndex((frames) => frames > 1 && timeline.last / frames <= SECONDS);
  speed.selectedIndex = fitting < 0 ? SPEEDS.length - 1 : fitting;
  stage.zoom = 1;
  const tallest = Math.max(...timeline.lists.layouts.map((layout) => layout.rows / layout.columns));
  element("stage").style.setProperty("--tallest", String(tallest));
  element("player").hidden = false;
  dialog?.showModal();
  if (dialog) element("play").focus();
  show(0);
  setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
}

function closeTimeline() {
  setPlaying(false);
  element("player").hidden = true;
  // The same link must be able to open the timeline again.
  if (location.hash) history.replaceState(null, "", location.href.split("#")[0]);
}

speed.append(...SPEEDS.map((frames) => new Option(`${frames}/s`)));
for (const { button, act } of ACTIONS) {
  if (button) element(button).addEventListener("click", act);
}
scrubber.addEventListener("input", () => pauseAt(scrubber.valueAsNumber));
addEventListener("keydown", pressKey);
addEventListener("resize", () => element("player").hidden || stage.paint());
addEventListener("hashchange", openTimeline);
dialog?.addEventListener("close", closeTimeline);
element("close").hidden = !dialog;
await openTimeline();
