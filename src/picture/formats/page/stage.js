// Paints a timeline's field as large as the window allows, and lets it be zoomed and dragged.

import { ticks } from "./axes.js";
import { paintMark, penFor } from "./figures.js";

/** @import { Timeline, Layout } from "./timeline.js" */

// Lengths are in CSS pixels.
const LARGEST_CELL = 110;
const SMALLEST_RULED_CELL = 8;
const LETTER = 8;
const LABEL_LINE = 24;

/** Zooming stops when this many cells are left across. */
const FEWEST_CELLS = 6;

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export class Stage {
  canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
  cells = document.createElement("canvas");
  zoom = 1;
  /** The point in the middle of the view, as shares of the field's width and height. */
  centre = [0.5, 0.5];

  /** @param {() => Timeline} timeline */
  constructor(timeline) {
    this.timeline = timeline;
    this.canvas.addEventListener("pointerdown", (event) => {
      this.canvas.setPointerCapture(event.pointerId);
    });
    this.canvas.addEventListener("pointermove", (event) => {
      if (this.canvas.hasPointerCapture(event.pointerId)) this.drag(event.movementX, event.movementY);
    });
    this.canvas.addEventListener("wheel", (event) => {
      // The wheel scrolls the page until the reader has begun to zoom. A pinch arrives with Ctrl.
      if (this.zoom === 1 && !event.ctrlKey) return;
      event.preventDefault();
      this.zoomBy(event.deltaY < 0 ? 1.25 : 0.8, this.pointUnder(event));
    }, { passive: false });
    this.canvas.addEventListener("dblclick", (event) => this.zoomBy(2, this.pointUnder(event)));
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  drag(right, down) {
    this.centre[0] -= right / this.canvas.clientWidth / this.zoom;
    this.centre[1] -= down / this.canvas.clientHeight / this.zoom;
    this.paint();
  }

  /** @param {MouseEvent} event */
  pointUnder({ offsetX, offsetY }) {
    const shares = [offsetX / this.canvas.clientWidth, offsetY / this.canvas.clientHeight];
    return shares.map((share, axis) => this.centre[axis] + (share - 0.5) / this.zoom);
  }

  /**
   * @param {number} factor
   * @param {number[]} [fixed] The point that stays where it is on the screen.
   */
  zoomBy(factor, fixed) {
    const { layout, marks } = this.timeline();
    const deepest = Math.max(layout.columns, layout.rows) / FEWEST_CELLS;
    const zoom = Math.max(1, Math.min(this.zoom * factor, deepest));
    const topmost = marks.at(-1);
    if (fixed) {
      this.centre = fixed.map((at, axis) => at + ((this.centre[axis] - at) * this.zoom) / zoom);
    } else if (topmost && factor > 1) {
      this.centre = [(topmost.column + 0.5) / layout.columns, (topmost.row + 0.5) / layout.rows];
    }
    this.zoom = zoom;
    this.paint();
  }

  paint() {
    const { layout, marks, lists } = this.timeline();
    const half = 0.5 / this.zoom;
    this.centre = this.centre.map((at) => Math.max(half, Math.min(at, 1 - half)));
    const left = (this.centre[0] - half) * layout.columns;
    const top = (this.centre[1] - half) * layout.rows;
    const cell = this.fit(layout) * this.zoom;
    this.canvas.classList.toggle("zoomed", this.zoom > 1);

    const pen = penFor(this.canvas);
    const pixels = cell * devicePixelRatio;
    pen.setTransform(pixels, 0, 0, pixels, -left * pixels, -top * pixels);
    this.paintCells(pen, layout);
    if (layout.ruling && cell >= SMALLEST_RULED_CELL) {
      pen.fillStyle = layout.ruling;
      for (let x = 1; x < layout.columns; x++) pen.fillRect(x - 1 / pixels, 0, 1 / pixels, layout.rows);
      for (let y = 1; y < layout.rows; y++) pen.fillRect(0, y - 1 / pixels, layout.columns, 1 / pixels);
    }
    for (const mark of marks) {
      // A figure that is larger than its cell only so as to be seen shrinks as the cells grow.
      paintMark(pen, { ...mark, size: Math.max(1, mark.size / this.zoom) }, lists.looks);
    }

    const width = (/** @type {string} */ label) => (LETTER * (label.length + 2)) / cell;
    const across = ticks(layout.across, left, left + layout.columns / this.zoom, width);
    const down = ticks(layout.down, top, top + layout.rows / this.zoom, () => LABEL_LINE / cell);
    element("across").replaceChildren(...across.map((t) => label(t, "left", (t.at - left) * cell)));
    element("down").replaceChildren(...down.map((t) => label(t, "top", (t.at - top) * cell)));
  }

  /**
   * Sizes and clears the canvas, and returns the side of a cell before zooming.
   * @param {Layout} layout
   */
  fit({ columns, rows, down }) {
    const { clientWidth, clientHeight } = element("stage");
    const labels = ticks(down, 0, rows, () => rows / 20).map((tick) => tick.label.length);
    const gutter = LETTER * (Math.max(1, ...labels) + 1);
    const room = Math.min((clientWidth - gutter) / columns, (clientHeight - LABEL_LINE) / rows);
    // Cells of whole pixels are all the same size, but are not worth a much smaller picture.
    const pixels = Math.max(0.1, Math.min(room, LARGEST_CELL)) * devicePixelRatio;
    const cell = (pixels < 4 ? pixels : Math.floor(pixels)) / devicePixelRatio;
    Object.assign(element("field").style, {
      left: `${Math.round((clientWidth + gutter - columns * cell) / 2)}px`,
      top: `${Math.round((clientHeight - LABEL_LINE - rows * cell) / 2)}px`,
      width: `${columns * cell}px`,
      height: `${rows * cell}px`,
    });
    this.canvas.width = Math.ceil(columns * cell * devicePixelRatio);
    this.canvas.height = Math.ceil(rows * cell * devicePixelRatio);
    return cell;
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Layout} layout
   */
  paintCells(pen, { columns, rows, tiles }) {
    const { cells } = this.timeline();
    const image = new ImageData(columns, rows);
    image.data.fill(255);
    for (let at = 0; at < columns * rows; at++) image.data.set(tiles[cells[at]], 4 * at);
    [this.cells.width, this.cells.height] = [columns, rows];
    penFor(this.cells).putImageData(image, 0, 0);
    pen.imageSmoothingEnabled = pen.getTransform().a < 1;
    pen.drawImage(this.cells, 0, 0);
  }
}

/**
 * @param {{ label: string }} tick
 * @param {"left" | "top"} edge
 * @param {number} distance
 */
function label(tick, edge, distance) {
  const span = document.createElement("span");
  span.textContent = tick.label;
  span.style[edge] = `${distance}px`;
  return span;
}
