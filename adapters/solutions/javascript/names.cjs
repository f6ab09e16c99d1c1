// The names that a call sees: all that the solution's files declare at their top level, or export.

"use strict";

const path = require("node:path");
const { isProxy } = require("node:util").types;
const { files } = require("./loader.cjs");

const NOT_ITS_OWN = new Set(["require", "module", "exports", "arguments", "this", "eval", "__filename", "__dirname"]);
const BUILT_IN = new Map(Object.entries(Object.getOwnPropertyDescriptors(globalThis)));

/** @type {Map<string, { get: () => any, set?: (value: any) => void }>} */
const names = new Map();
/** @type {Set<string>} */
let exported = new Set();

/**
 * Whether the word is a variable of the file's top level, and is ready.
 * @param {import("./loader.cjs").File} file
 * @param {string} word
 */
function declares({ evaluate }, word) {
  try {
    if (NOT_ITS_OWN.has(word) || BUILT_IN.get(word)?.get) return false;
    const value = evaluate(`({ ${word} }).${word}`);
    return !isProxy(value) && !(BUILT_IN.has(word) && Object.is(value, BUILT_IN.get(word)?.value));
  } catch {
    return false;
  }
}

/**
 * A file's name as an identifier. An `index.js` in a subfolder takes that folder's name.
 * @param {string} file
 */
function stemOf(file) {
  const { dir, name } = path.parse(file);
  return (name === "index" && dir !== process.cwd() ? path.basename(dir) : name).replace(/[^\p{L}\d_$]|^(?=\d)/gu, "_");
}

/**
 * What a file exports, by name. A default export with no name of its own takes the file's.
 * @param {string} file
 * @param {any} all
 * @returns {[string, any][]}
 */
function exportsOf(file, all) {
  const whole = all?.default ?? all;
  const hasName = typeof whole === "function" && !["", "default", "exports"].includes(whole.name);
  /** @type {[string, any][]} */
  const named = Object.entries({ ...whole, ...all }).filter(([name]) => name !== "default");
  return [[hasName ? whole.name : stemOf(file), whole], ...named];
}

/**
 * Learns the names of the files that have run. Where two files have one name, an export goes first.
 * @param {string[]} first the files that were asked for, which go before those that they import
 */
function gather(first) {
  names.clear();
  const ordered = [...new Set([...first, ...files.keys()])].flatMap((name) => {
    const file = files.get(name);
    return file ? [{ name, file }] : [];
  });
  for (const { name, file } of ordered) {
    try {
      for (const [key, value] of exportsOf(name, file.exports())) {
        if (typeof value === "function" && !isProxy(value) && !names.has(key)) names.set(key, { get: () => value });
      }
    } catch {
      // A module that failed half-way has exports that cannot be read.
    }
  }
  exported = new Set(names.keys());
  for (const { file } of ordered) {
    for (const word of file.words) {
      if (names.has(word) || !declares(file, word)) continue;
      names.set(word, { get: file.evaluate(`() => ${word}`), set: file.evaluate(`($value) => { ${word} = $value; }`) });
    }
  }
  for (const { name, file } of ordered) {
    const stem = stemOf(name);
    if (!names.has(stem)) names.set(stem, { get: () => file.exports().default ?? file.exports() });
  }
}

/**
 * Makes a file's names global, as a browser does with those of a plain script.
 * @param {import("./loader.cjs").File} file
 */
function share(file) {
  for (const word of [...file.words].filter((word) => !(word in globalThis) && declares(file, word))) {
    const set = file.evaluate(`($value) => { ${word} = $value; }`);
    Object.defineProperty(globalThis, word, { get: file.evaluate(`() => ${word}`), set, configurable: true });
  }
}

/** The names as an object for `with`. */
const scope = new Proxy(Object.create(null), {
  has: (_, name) => names.has(String(name)),
  get: (_, name) => names.get(String(name))?.get(),
  set: (_, name, value) => (names.get(String(name))?.set?.(value), true),
});

/** Each name's value, but for a second name of the same thing. */
function values() {
  const byValue = new Map([...names].reverse().map(([name, { get }]) => [get(), name]));
  const own = [...byValue].reverse().filter(([value]) => !isProxy(value));
  return new Map(own.map(([value, name]) => [name, value]));
}

/**
 * Whether the solution exports functions, and this name is not among them.
 * @param {string} name
 */
function isInternal(name) {
  return exported.size > 0 && !exported.has(name);
}

module.exports = { gather, isInternal, scope, share, values };
