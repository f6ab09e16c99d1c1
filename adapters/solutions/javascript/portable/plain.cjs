// A result as it is sent to kata.

"use strict";

const MAX_DEPTH = 6;

/**
 * The value as JSON can hold it.
 * @param {any} value
 * @param {unknown[]} within the objects that it is a part of
 * @returns {unknown}
 */
function plain(value, within = []) {
  if (typeof value === "bigint") return Number(value);
  if (typeof value === "symbol") return value.description;
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  if (typeof value === "string") return value.replace(/\p{Surrogate}/gu, "\ufffd");
  if (typeof value === "function" || within.length >= MAX_DEPTH || within.includes(value)) return undefined;
  if (typeof value !== "object" || value === null) return value;
  const inner = (/** @type {unknown} */ item) => plain(item, [...within, value]);
  if (value instanceof Map) return Object.fromEntries([...value].map(([key, item]) => [String(key), inner(item)]));
  if (Array.isArray(value) || value instanceof Set || ArrayBuffer.isView(value)) {
    return Array.from(/** @type {Iterable<unknown>} */ (value), inner);
  }
  const prototype = Object.getPrototypeOf(value) ?? Object.prototype;
  const readers = Object.keys(value).map((key) => ({ key, read: () => value[key] }));
  if (prototype !== Object.prototype) {
    const getters = Object.entries(Object.getOwnPropertyDescriptors(prototype)).filter(([, { get }]) => get);
    readers.push(...getters.map(([key]) => ({ key, read: () => value[key] })));
    // An object that hides its fields may have a method for each.
    const methods = readers.length > 0 ? [] : Object.getOwnPropertyNames(prototype).filter((key) => /^get[A-Z]/.test(key));
    readers.push(...methods.filter((key) => value[key].length === 0).map((key) => ({ key: key.slice(3), read: () => value[key]() })));
    readers.push({ key: "$class", read: () => value.constructor.name });
  }
  if (value.toString !== Object.prototype.toString) readers.push({ key: "$text", read: () => String(value) });
  return Object.fromEntries(
    readers.flatMap(({ key, read }) => {
      try {
        return [[key, inner(read())]];
      } catch {
        return []; // A broken getter is not the call's fault.
      }
    }),
  );
}

module.exports = { plain };
