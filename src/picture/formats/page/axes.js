// The coordinates along the visible part of a field, which change as it is zoomed.

/** @import { Axis } from "./timeline.js" */

/**
 * Labels at round numbers, each with its distance in cells from the field's edge.
 * @param {Axis} axis
 * @param {number} from The first visible position, in cells.
 * @param {number} to The last.
 * @param {(label: string) => number} room How many cells a label takes up.
 * @returns {{ at: number, label: string }[]}
 */
export function ticks(axis, from, to, room) {
  const isVisible = (/** @type {{ at: number }} */ tick) => from <= tick.at && tick.at <= to;
  if ("names" in axis) {
    return axis.names.map((label, cell) => ({ at: cell + 0.5, label })).filter(isVisible);
  }
  const [first, step] = [BigInt(axis.first), BigInt(axis.step)];
  const block = Math.abs(Number(step));
  const ends = [Math.floor(from), Math.ceil(to)].map((cell) => first + BigInt(cell) * step);
  const [low, high] = step > 0 ? ends : ends.reverse();
  for (let power = 1n; ; power *= 10n) {
    for (const gap of [power, 2n * power, 5n * power].filter((gap) => gap >= block)) {
      const found = [];
      for (let number = (low / gap) * gap; number <= high; number += gap) {
        const at = (Number(number - first) * Math.sign(Number(step)) + 0.5) / block;
        found.push({ at, label: block > 1 ? short(number) : String(number) });
      }
      if (found.every(({ label }) => room(label) <= Number(gap) / block)) {
        return found.filter(isVisible);
      }
    }
  }
}

/**
 * Writes a round number of seven digits or more with an exponent.
 * @param {bigint} number
 */
function short(number) {
  const [plain, scientific] = [String(number), Number(number).toExponential().replace("+", "")];
  return Math.abs(Number(number)) >= 1e6 && scientific.length < plain.length ? scientific : plain;
}
