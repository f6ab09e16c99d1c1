// Connects the player to a saved page: its keys, its theme, and the address that names an open replay.

import { part } from "./dom.js";
import { Player } from "./player.js";
import { Timeline } from "./timeline.js";

const root = part(document.body, "player");
const player = new Player(root);
const dialog = root.closest("dialog");
const worksheet = document.getElementById("worksheet");

function switchTheme() {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = (dataset.theme ?? system) === "dark" ? "light" : "dark";
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  // Once the player has been scrolled away, the keys scroll the page.
  if (root.hidden || root.getBoundingClientRect().bottom < 0) return;
  const isForTheBrowser = event.ctrlKey || event.metaKey || event.altKey;
  if (event.key.toLowerCase() === "t" && !isForTheBrowser) switchTheme();
  else player.pressKey(event);
}

/** @param {string} name */
function packedTimeline(name) {
  return document.querySelector(`[data-timeline="${CSS.escape(name)}"]`)?.textContent;
}

/** Opens the timeline that the address names, or the page's only one. */
async function openTimeline() {
  const { hash } = location;
  const packed = packedTimeline(dialog ? hash.slice(1) : "timeline");
  if (!packed) return dialog?.close();
  const timeline = await Timeline.unpack(packed);
  // The reader may have gone on while it was unpacked.
  if (dialog && location.hash !== hash) return;
  dialog?.showModal();
  player.load(timeline);
  if (dialog) part(root, timeline.last > 0 ? "play" : "close").focus();
  if (!worksheet && !matchMedia("(prefers-reduced-motion: reduce)").matches) player.play();
}

/**
 * Follows a link to a replay, and notes in the new entry of the history that the page lies before it.
 * @param {MouseEvent} event
 */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || !packedTimeline(link.hash.slice(1)) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState("opened here", "", link.hash);
  openTimeline();
}

/** Takes the replay out of the address, and leaves no second entry for the page in the history. */
function closeTimeline() {
  player.pause();
  root.hidden = true;
  if (history.state === "opened here") history.back();
  else if (location.hash) history.replaceState(null, "", location.href.split("#")[0]);
}

addEventListener("keydown", pressKey);
part(root, "theme").addEventListener("click", switchTheme);
worksheet?.querySelector("button")?.addEventListener("click", () => print());
if (dialog) {
  addEventListener("click", followLink);
  addEventListener("hashchange", openTimeline);
  dialog.addEventListener("close", closeTimeline);
  part(root, "close").addEventListener("click", () => dialog.close());
  part(root, "close").hidden = false;
}
await openTimeline();
