// Paints a timeline's tilemap as large as there is room for, or the part of it that is in view.

import { ticks } from "./axes.js";
import { make, part } from "./dom.js";
import { paintMark, penFor } from "./figures.js";
import { listenForGestures } from "./gestures.js";
import { View } from "./view.js";

/** @import { Timeline, Layout } from "./timeline.js" */

// Lengths are in CSS pixels.
const LARGEST_CELL = 110;
const SMALLEST_RULED_CELL = 8;
const LETTER = 8;
const LABEL_LINE = 24;

export class Stage {
  #root;
  #canvas;
  #cells = make("canvas");
  #view = new View();
  /** @type {Timeline | undefined} */
  #timeline;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#canvas = /** @type {HTMLCanvasElement} */ (part(root, "canvas"));
    listenForGestures(this.#canvas, () => this.#view, () => this.#paint());
    new ResizeObserver(() => this.#paint()).observe(part(root, "stage"));
  }

  /** @param {Timeline} timeline */
  load(timeline) {
    this.#timeline = timeline;
    this.#view = new View();
    const tallest = Math.max(...timeline.lists.layouts.map((layout) => layout.rows / layout.columns));
    part(this.#root, "stage").style.setProperty("--tallest", String(tallest));
    this.#root.classList.toggle("has-focus", timeline.frames.some((frame) => frame.focus));
  }

  /** Shows the frame that the timeline is at. */
  show() {
    if (this.#timeline) this.#view.update(this.#timeline.layout, this.#timeline.frame.focus);
    this.#paint();
  }

  /** @param {(view: View) => void} change */
  change(change) {
    change(this.#view);
    this.#paint();
  }

  #paint() {
    if (!this.#timeline || this.#root.hidden) return;
    const { layout, marks, lists, cells } = this.#timeline;
    const { zoom, corner, follows } = this.#view;
    const [left, top] = [corner[0] * layout.columns, corner[1] * layout.rows];
    const cell = this.#fit(layout) * zoom;
    this.#canvas.classList.toggle("zoomed", zoom > 1);
    part(this.#root, "follow").ariaPressed = String(follows);

    const pen = penFor(this.#canvas);
    const pixels = cell * devicePixelRatio;
    pen.setTransform(pixels, 0, 0, pixels, -left * pixels, -top * pixels);
    this.#paintCells(pen, layout, cells);
    if (layout.ruling && cell >= SMALLEST_RULED_CELL) {
      pen.fillStyle = layout.ruling;
      for (let x = 1; x < layout.columns; x++) pen.fillRect(x - 1 / pixels, 0, 1 / pixels, layout.rows);
      for (let y = 1; y < layout.rows; y++) pen.fillRect(0, y - 1 / pixels, layout.columns, 1 / pixels);
    }
    for (const mark of marks) {
      // A figure that is larger than its cell only so as to be seen shrinks as the cells grow.
      paintMark(pen, { ...mark, size: Math.max(1, mark.size / zoom) }, lists.looks);
    }

    const width = (/** @type {string} */ label) => (LETTER * (label.length + 2)) / cell;
    const across = ticks(layout.across, left, left + layout.columns / zoom, width);
    const down = ticks(layout.down, top, top + layout.rows / zoom, () => LABEL_LINE / cell);
    part(this.#root, "across").replaceChildren(...across.map((t) => label(t, "left", (t.at - left) * cell)));
    part(this.#root, "down").replaceChildren(...down.map((t) => label(t, "top", (t.at - top) * cell)));
  }

  /**
   * Sizes and clears the canvas, and returns the side of a cell before zooming.
   * @param {Layout} layout
   */
  #fit({ columns, rows, down }) {
    const { clientWidth, clientHeight } = part(this.#root, "stage");
    const labels = ticks(down, 0, rows, () => rows / 20).map((tick) => tick.label.length);
    const gutter = LETTER * (Math.max(1, ...labels) + 1);
    const room = Math.min((clientWidth - gutter) / columns, (clientHeight - LABEL_LINE) / rows);
    // Cells of whole pixels are all the same size, but are not worth a much smaller picture.
    const pixels = Math.max(0.1, Math.min(room, LARGEST_CELL)) * devicePixelRatio;
    const cell = (pixels < 4 ? pixels : Math.floor(pixels)) / devicePixelRatio;
    Object.assign(part(this.#root, "field").style, {
      left: `${Math.round((clientWidth + gutter - columns * cell) / 2)}px`,
      top: `${Math.round((clientHeight - LABEL_LINE - rows * cell) / 2)}px`,
      width: `${columns * cell}px`,
      height: `${rows * cell}px`,
    });
    this.#canvas.width = Math.ceil(columns * cell * devicePixelRatio);
    this.#canvas.height = Math.ceil(rows * cell * devicePixelRatio);
    return cell;
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Layout} layout
   * @param {Uint8Array} cells
   */
  #paintCells(pen, { columns, rows, tiles }, cells) {
    const image = new ImageData(columns, rows);
    image.data.fill(255);
    for (let at = 0; at < columns * rows; at++) image.data.set(tiles[cells[at]], 4 * at);
    [this.#cells.width, this.#cells.height] = [columns, rows];
    penFor(this.#cells).putImageData(image, 0, 0);
    pen.imageSmoothingEnabled = pen.getTransform().a < 1;
    pen.drawImage(this.#cells, 0, 0);
  }
}

/**
 * @param {{ label: string }} tick
 * @param {"left" | "top"} edge
 * @param {number} distance
 */
function label(tick, edge, distance) {
  const span = make("span", tick.label);
  span.style[edge] = `${distance}px`;
  return span;
}
