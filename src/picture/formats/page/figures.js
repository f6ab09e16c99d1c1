// Paints the figures that stand on a field and in its legend.

import { make } from "./dom.js";

/** @import { Key, Look, Mark, Outline } from "./timeline.js" */

/** The side of a cell, in the units of a figure. */
const FIGURE_CELL = 100;

/** @type {WeakMap<Outline, Path2D>} */
const paths = new WeakMap();

/**
 * Paints a mark, with a pen that counts in cells.
 * @param {CanvasRenderingContext2D} pen
 * @param {Mark} mark
 * @param {Look[]} looks
 */
export function paintMark(pen, { look, column, row, turn, size }, looks) {
  pen.save();
  pen.translate(column + 0.5, row + 0.5);
  pen.rotate((turn * Math.PI) / 4);
  pen.scale(size / FIGURE_CELL, size / FIGURE_CELL);
  pen.lineCap = pen.lineJoin = "round";
  for (const shape of looks[look].shapes) {
    if ("words" in shape) {
      pen.font = `bold ${shape.size}px Helvetica, Arial, sans-serif`;
      pen.textAlign = "center";
      pen.fillStyle = shape.fill;
      pen.fillText(shape.words, 0, shape.baseline);
    } else {
      paintOutline(pen, shape);
    }
  }
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Outline} outline
 */
function paintOutline(pen, outline) {
  const path = paths.get(outline) ?? new Path2D(outline.path);
  paths.set(outline, path);
  if (outline.fill) {
    pen.fillStyle = outline.fill;
    pen.fill(path);
  }
  if (outline.stroke) {
    [pen.strokeStyle, pen.lineWidth] = outline.stroke;
    pen.stroke(path);
  }
}

/** @param {HTMLCanvasElement} canvas */
export function penFor(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * An entry of a legend.
 * @param {Key} key
 * @param {Look[]} looks
 */
export function legendEntry({ mark, ground, meaning }, looks) {
  const sample = make("canvas");
  sample.width = sample.height = 72;
  sample.ariaHidden = "true";
  const pen = penFor(sample);
  pen.scale(sample.width, sample.height);
  pen.fillStyle = ground;
  pen.fillRect(0, 0, 1, 1);
  paintMark(pen, { ...mark, column: 0, row: 0 }, looks);
  return make("li", sample, meaning);
}
