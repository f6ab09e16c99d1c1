// All that the player says about a frame: its title, its caption, its legend and its text for screen readers.

import { make, part } from "./dom.js";
import { legendEntry } from "./figures.js";

/** @import { Key, Timeline } from "./timeline.js" */

/** Of a timeline's titles, so many of the longest have room kept for them. */
const TITLES_MEASURED = 8;

export class Words {
  #root;
  /** @type {Key[] | undefined} */
  #legend;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /**
   * Lays the longest titles invisibly under the one that shows, so that nothing below it ever moves.
   * @param {Timeline} timeline
   */
  load({ lists }) {
    const longest = lists.titles.toSorted((a, b) => b.length - a.length).slice(0, TITLES_MEASURED);
    const spacer = (/** @type {string} */ title) => {
      const element = make("span");
      element.dataset.title = title;
      return element;
    };
    part(this.#root, "heading").replaceChildren(part(this.#root, "title"), ...longest.map(spacer));
    this.release();
  }

  /** Gives up the room that earlier frames have needed. */
  release() {
    part(this.#root, "words").style.removeProperty("--needed");
  }

  /** @param {Timeline} timeline */
  show({ frame, lists }) {
    const [title, legend] = [lists.titles[frame.title], lists.legends[frame.legend]];
    const sections = frame.explanation.flatMap(({ heading, rows }) => [
      make("p", heading),
      make("ul", ...rows.map((row) => make("li", row))),
    ]);
    // A page that grew shorter while scrolled to its end would move under the reader's finger.
    const words = part(this.#root, "words");
    words.style.setProperty("--needed", `${words.offsetHeight}px`);

    part(this.#root, "title").textContent = title;
    this.#write("event", frame.event);
    this.#write("notes", frame.notes.join("\n"));
    part(this.#root, "explanation").replaceChildren(...sections);
    part(this.#root, "canvas").ariaLabel = [title, ...frame.notes, ...frame.description].join("; ");
    if (legend !== this.#legend) {
      part(this.#root, "legend").replaceChildren(...legend.map((key) => legendEntry(key, lists.looks)));
      this.#legend = legend;
    }
  }

  /**
   * Gives each line an element, so that one that is wrapped can be told from the next.
   * @param {string} id
   * @param {string} text
   */
  #write(id, text) {
    const lines = text.match(/[^\n]+\n?/g) ?? [];
    part(this.#root, id).replaceChildren(...lines.map((line) => make("span", line)));
  }
}
