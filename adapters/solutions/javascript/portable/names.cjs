// The names that a call sees: all that the solution's files declare at their top level, or export.

"use strict";

const { standIns } = require("./files.cjs");

/** @typedef {import("./files.cjs").File} File */

const NOT_ITS_OWN = new Set(["require", "module", "exports", "arguments", "this", "eval", "__filename", "__dirname"]);

/**
 * What a file exports, by name. A default export with no name of its own takes the file's.
 * @param {File} file
 * @returns {[string, any][]}
 */
function exportsOf(file) {
  const all = file.exports();
  const whole = all?.default ?? all;
  const hasName = typeof whole === "function" && !["", "default", "exports"].includes(whole.name);
  /** @type {[string, any][]} */
  const named = Object.entries({ ...whole, ...all }).filter(([name]) => name !== "default");
  return [[hasName ? whole.name : file.stem, whole], ...named];
}

/**
 * @param {File} file
 * @param {string} word
 */
function accessors({ evaluate }, word) {
  return { get: evaluate(`() => ${word}`), set: evaluate(`($value) => { ${word} = $value; }`) };
}

/** It is made before any file runs, to know which global names are not the solution's. */
class Names {
  #builtIn = new Map(Object.entries(Object.getOwnPropertyDescriptors(globalThis)));
  /** @type {Map<string, { get: () => any, set?: (value: any) => void }>} */
  #names = new Map();
  /** @type {Set<string>} */
  #exported = new Set();

  /** The names as an object for `with`. */
  scope = new Proxy(Object.create(null), {
    has: (_, name) => this.#names.has(String(name)),
    get: (_, name) => this.#names.get(String(name))?.get(),
    set: (_, name, value) => (this.#names.get(String(name))?.set?.(value), true),
  });

  /**
   * Learns the names of the files that have run. Where two have one name, an export goes first, and then the earlier.
   * @param {File[]} files
   */
  gather(files) {
    const names = this.#names;
    names.clear();
    for (const file of files) {
      try {
        for (const [key, value] of exportsOf(file)) {
          if (typeof value === "function" && !standIns.has(value) && !names.has(key)) names.set(key, { get: () => value });
        }
      } catch {
        // A module that failed half-way has exports that cannot be read.
      }
    }
    this.#exported = new Set(names.keys());
    for (const file of files) {
      for (const word of file.words) {
        if (!names.has(word) && this.#declares(file, word)) names.set(word, accessors(file, word));
      }
    }
    for (const file of files) {
      if (!names.has(file.stem)) names.set(file.stem, { get: () => file.exports().default ?? file.exports() });
    }
  }

  /**
   * Makes a file's names global, as a browser does with those of a plain script.
   * @param {File} file
   */
  share(file) {
    for (const word of [...file.words].filter((word) => !(word in globalThis) && this.#declares(file, word))) {
      Object.defineProperty(globalThis, word, { ...accessors(file, word), configurable: true });
    }
  }

  /** Each name's value, but for a second name of the same thing. */
  values() {
    const byValue = new Map([...this.#names].reverse().map(([name, { get }]) => [get(), name]));
    const own = [...byValue].reverse().filter(([value]) => !standIns.has(value));
    return new Map(own.map(([value, name]) => [name, value]));
  }

  /**
   * Whether the solution exports functions, and this name is not among them.
   * @param {string} name
   */
  isInternal(name) {
    return this.#exported.size > 0 && !this.#exported.has(name);
  }

  /**
   * Whether the word is a variable of the file's top level, and is ready.
   * @param {File} file
   * @param {string} word
   */
  #declares({ evaluate }, word) {
    try {
      const builtIn = this.#builtIn.get(word);
      if (NOT_ITS_OWN.has(word) || builtIn?.get) return false;
      const value = evaluate(`({ ${word} }).${word}`);
      return !standIns.has(value) && !(builtIn && Object.is(value, builtIn.value));
    } catch {
      return false;
    }
  }
}

module.exports = { Names };
