// What every loader of JavaScript has in common: Node's, and the browser's.

"use strict";

const MODULE_SYNTAX = /^\s*(import\s*[\w{*"']|export\s+[\w{*]|export[{*])/m;
const STRICT = /^(\s|\/\/.*|\/\*[^]*?\*\/)*["']use strict["']/;
const WORD = /[\p{L}_$][\p{L}\d_$]*/gu;

/**
 * A file that has started to run.
 * @typedef {object} File
 * @property {string} stem its name as an identifier
 * @property {string} code the text that its functions are a part of
 * @property {Set<string>} words
 * @property {(code: string) => any} evaluate runs code in the scope of its top level
 * @property {() => any} exports
 */

/** The solution needs something that this machine lacks. */
class Missing extends Error {}

/** What kata has put in the place of a library or a page. @type {WeakSet<object>} */
const standIns = new WeakSet();

/**
 * @param {ProxyHandler<Function>} traps
 * @returns {any}
 */
function standIn(traps) {
  const proxy = new Proxy(function () {}, traps);
  standIns.add(proxy);
  return proxy;
}

/** Takes any use and does nothing, so that a page's script can be loaded without its page. @type {any} */
const inert = standIn({
  get: (_, key) => (key === Symbol.toPrimitive ? () => "" : key === "then" ? undefined : inert),
  set: () => true,
  apply: () => inert,
});

/**
 * Stands in for a library that is not installed, and complains only when a call uses it.
 * @param {string} name
 * @param {() => boolean} isLoading
 * @returns {any}
 */
function absent(name, isLoading) {
  const complain = () => {
    if (isLoading()) return absent(name, isLoading);
    throw new Missing(`it needs the package \`${name}\`, which is not installed`);
  };
  return standIn({ apply: complain, construct: complain, get: (_, key) => (key === "then" ? undefined : absent(name, isLoading)) });
}

/**
 * What goes before a script, so that it hands its scope to `$kata` before anything in it can fail.
 * @param {string} code
 */
function prologue(code) {
  return `${STRICT.test(code) ? '"use strict";' : ""}$kata(($code) => eval($code));`;
}

/** @param {string} code */
function wordsOf(code) {
  return new Set(code.match(WORD));
}

module.exports = { MODULE_SYNTAX, Missing, WORD, absent, inert, prologue, standIns, wordsOf };
