// A timeline as timeline.rs writes it, and the state of the world at one of its frames.

/** @typedef {{ first: string, step: string } | { names: string[] }} Axis */
/**
 * @typedef {object} Layout
 * @property {number} columns
 * @property {number} rows
 * @property {Axis} across
 * @property {Axis} down
 * @property {number[][]} tiles
 * @property {string | null} ruling
 */
/** @typedef {{ path: string, fill: string | null, stroke: [string, number] | null }} Outline */
/** @typedef {{ words: string, baseline: number, size: number, fill: string }} Label */
/** @typedef {{ layer: number, shapes: (Outline | Label)[] }} Look */
/** @typedef {{ look: number, column: number, row: number, turn: number, size: number }} Mark */
/** @typedef {{ mark: Mark, ground: string, meaning: string }} Key */
/**
 * @typedef {object} Lists
 * @property {string[]} titles
 * @property {Layout[]} layouts
 * @property {Key[][]} legends
 * @property {Mark[]} marks
 * @property {Look[]} looks
 * @property {{ frame: number, words: string, ink: string }[]} hits
 * @property {number} first The number by which the first frame is known.
 */
/**
 * @typedef {object} Frame
 * @property {number} title
 * @property {number} layout
 * @property {number} legend
 * @property {number[]} cells
 * @property {number[]} marks
 * @property {string} event
 * @property {string[]} notes
 * @property {string[]} description
 * @property {{ heading: string, rows: string[] }[]} explanation
 * @property {number[]} [focus] The column and the row that a zoomed view follows.
 */

export class Timeline {
  /** @param {string} packed */
  static async unpack(packed) {
    const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
    const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    const [lists, frames] = await new Response(json).json();
    return new Timeline(lists, frames);
  }

  /**
   * @param {Lists} lists
   * @param {Frame[]} frames
   */
  constructor(lists, frames) {
    this.lists = lists;
    this.frames = frames;
    this.last = frames.length - 1;
    this.index = -1;
    this.cells = new Uint8Array(Math.max(...lists.layouts.map((layout) => layout.columns * layout.rows)));
    /** @type {Set<number>} */
    this.shown = new Set();
    this.seek(0);
  }

  get frame() {
    return this.frames[this.index];
  }

  get layout() {
    return this.lists.layouts[this.frame.layout];
  }

  /** The marks in the order in which they are drawn. */
  get marks() {
    const { marks, looks } = this.lists;
    const layer = (/** @type {number} */ mark) => looks[marks[mark].look].layer;
    return [...this.shown].sort((a, b) => layer(a) - layer(b) || a - b).map((mark) => marks[mark]);
  }

  /** @param {number} wanted */
  seek(wanted) {
    const index = Math.max(0, Math.min(wanted, this.last));
    while (this.index < index) this.toggle(this.frames[++this.index]);
    while (this.index > index) this.toggle(this.frames[this.index--]);
  }

  /**
   * Makes a frame's changes, or undoes them if they have been made.
   * @param {Frame} frame
   */
  toggle({ cells, marks }) {
    for (let pair = 0, at = 0; pair < cells.length; pair += 2) {
      at += cells[pair];
      this.cells[at] ^= cells[pair + 1];
    }
    for (const mark of marks) {
      if (!this.shown.delete(mark)) this.shown.add(mark);
    }
  }
}
