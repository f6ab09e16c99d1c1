// Dragging, pinching, the wheel and double clicks, as changes to a view.

/** @import { View } from "./view.js" */

/** A press that moves by fewer pixels than this is a click. */
const LEAST_DRAG = 5;

/** The zoom doubles when the wheel has scrolled by this many pixels, or a touchpad's pinch by a third of it. */
const WHEEL_PIXELS = 300;

/**
 * @param {HTMLElement} surface
 * @param {() => View} view
 * @param {() => void} changed
 */
export function listenForGestures(surface, view, changed) {
  /** @type {Map<number, number[]>} Where each pressed pointer was last, in pixels. */
  const pointers = new Map();
  let isDragging = false;

  const pixels = (/** @type {MouseEvent} */ { clientX, clientY }) => {
    const { left, top } = surface.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const shares = (/** @type {number[]} */ [x, y]) => [x / surface.clientWidth, y / surface.clientHeight];

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixels(event));
    isDragging = false;
  });
  surface.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), pixels(event)];
    if (!from) return;
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const factor = distance(to, other) / distance(from, other);
      view().zoomAt(factor, shares(midpoint(from, other)), shares(midpoint(to, other)));
    } else {
      isDragging ||= distance(from, to) >= LEAST_DRAG;
      if (!isDragging) return;
      view().pan(shares(difference(from, to)));
    }
    pointers.set(event.pointerId, to);
    changed();
  });
  for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
    surface.addEventListener(end, (event) => pointers.delete(event.pointerId));
  }
  surface.addEventListener("dblclick", (event) => {
    view().zoomAt(2, shares(pixels(event)));
    changed();
  });
  surface.addEventListener("wheel", (event) => {
    // The wheel scrolls the page until the reader has begun to zoom. A touchpad's pinch comes with Ctrl.
    if (view().zoom === 1 && !event.ctrlKey) return;
    event.preventDefault();
    const doublings = (-event.deltaY * (event.ctrlKey ? 3 : 1)) / WHEEL_PIXELS;
    view().zoomAt(2 ** doublings, shares(pixels(event)));
    changed();
  }, { passive: false });
}

/** @type {(a: number[], b: number[]) => number[]} */
const difference = (a, b) => a.map((at, axis) => at - b[axis]);

/** @type {(a: number[], b: number[]) => number[]} */
const midpoint = (a, b) => a.map((at, axis) => (at + b[axis]) / 2);

/**
 * It is never zero, so that it can be divided by.
 * @type {(a: number[], b: number[]) => number}
 */
const distance = (a, b) => Math.max(1, Math.hypot(...difference(a, b)));
