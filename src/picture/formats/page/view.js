// Which part of a tilemap is in view. Points are shares of the tilemap's width and height.

/** @import { Axis, Layout } from "./timeline.js" */

/** Zooming stops when this many cells are left across. */
const FEWEST_CELLS = 6;

/** The view moves when what it follows is farther from its middle than this share of its side. */
const SLACK = 0.25;

export class View {
  zoom = 1;
  centre = [0.5, 0.5];
  /** Whether the view keeps the focus in sight. */
  follows = true;
  /** @type {number[] | undefined} */
  #focus;
  /** @type {Layout | undefined} */
  #layout;

  /** The point at the view's top left. */
  get corner() {
    return this.centre.map((at) => at - 0.5 / this.zoom);
  }

  /**
   * Goes on to another frame.
   * @param {Layout} layout
   * @param {number[]} [cell] The column and the row of the frame's focus.
   */
  update(layout, cell) {
    if (this.#layout && this.#layout !== layout && this.zoom > 1) this.#carryOver(this.#layout, layout);
    this.#layout = layout;
    this.#focus = cell && [(cell[0] + 0.5) / layout.columns, (cell[1] + 0.5) / layout.rows];
    this.#settle();
    if (this.follows && this.#focus) {
      const slack = SLACK / this.zoom;
      this.centre = this.#focus.map((at, axis) => clamp(this.centre[axis], at - slack, at + slack));
      this.#settle();
    }
  }

  /**
   * Zooms about the focus if that is followed, and otherwise about the middle of the view.
   * @param {number} factor
   */
  zoomBy(factor) {
    this.zoom *= factor;
    this.follow(this.follows || this.zoom <= 1);
  }

  /**
   * Zooms so that what lies under a pointer stays under it.
   * @param {number} factor
   * @param {number[]} pointer Shares of the view's width and height.
   * @param {number[]} [moved] Where the pointer has gone meanwhile.
   */
  zoomAt(factor, pointer, moved = pointer) {
    const fixed = this.corner.map((at, axis) => at + pointer[axis] / this.zoom);
    this.zoom *= factor;
    this.#settle();
    this.centre = fixed.map((at, axis) => at + (0.5 - moved[axis]) / this.zoom);
    this.#settle();
    const isInSight = this.#focus?.every((at, axis) => Math.abs(at - this.centre[axis]) <= 0.5 / this.zoom);
    this.follows = this.zoom === 1 || (this.follows && Boolean(isInSight));
  }

  /**
   * Moves the view as the reader wants, after which it stays there.
   * @param {number[]} shares Of the view's width and height.
   */
  pan(shares) {
    this.centre = this.centre.map((at, axis) => at + shares[axis] / this.zoom);
    this.#settle();
    if (this.zoom > 1) this.follows = false;
  }

  /** @param {boolean} on */
  follow(on) {
    this.follows = on;
    if (on && this.#focus) this.centre = this.#focus;
    this.#settle();
  }

  #settle() {
    const cells = this.#layout ? Math.max(this.#layout.columns, this.#layout.rows) : 1;
    this.zoom = clamp(this.zoom, 1, Math.max(1, cells / FEWEST_CELLS));
    this.centre = this.centre.map((at) => clamp(at, 0.5 / this.zoom, 1 - 0.5 / this.zoom));
  }

  /**
   * Keeps the same part of the world in view when a replay draws back to show more of it.
   * @param {Layout} before
   * @param {Layout} after
   */
  #carryOver(before, after) {
    const across = conversion(before.across, before.columns, after.across, after.columns);
    const down = conversion(before.down, before.rows, after.down, after.rows);
    this.centre = [across, down].map(({ offset, scale }, axis) => offset + scale * this.centre[axis]);
    this.zoom /= across.scale;
  }
}

/**
 * How a share of one axis becomes the share of another that has the same coordinate.
 * @param {Axis} from
 * @param {number} fromCells
 * @param {Axis} to
 * @param {number} toCells
 */
function conversion(from, fromCells, to, toCells) {
  if ("names" in from || "names" in to) return { offset: 0, scale: 1 };
  const length = Number(to.step) * toCells;
  return {
    offset: Number(BigInt(from.first) - BigInt(to.first)) / length,
    scale: Math.abs((Number(from.step) * fromCells) / length),
  };
}

/**
 * @param {number} number
 * @param {number} least
 * @param {number} greatest
 */
export function clamp(number, least, greatest) {
  return Math.max(least, Math.min(number, greatest));
}
