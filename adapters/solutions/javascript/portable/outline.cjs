// Lists a solution's functions and classes. Only a function's own text has its parameters' names.

"use strict";

const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g;

/** @typedef {import("./files.cjs").File} File */
/** @typedef {{ name: string, optional: boolean, fields?: Parameter[] }} Parameter */

/**
 * The parts between commas, from an opening bracket at the text's start to its closing one.
 * @param {string} text
 */
function itemsIn(text) {
  const items = [""];
  let depth = 0;
  for (const letter of text.slice(1)) {
    if ("([{".includes(letter)) depth += 1;
    if (")]}".includes(letter) && --depth < 0) break;
    if (letter === "," && depth === 0) items.push("");
    else items[items.length - 1] += letter;
  }
  return items.map((item) => item.trim()).filter((item) => item && !item.startsWith("..."));
}

/**
 * @param {string} text
 * @returns {Parameter}
 */
function parameter(text) {
  if (!/^[[{]/.test(text)) return { name: text.split(/[\s=:]/)[0], optional: text.includes("=") };
  const optional = /[\]}]\s*=/.test(text);
  return { name: text[0] === "[" ? "[]" : "{}", optional, fields: itemsIn(text).map(parameter) };
}

/**
 * @param {Function} callable
 * @returns {Parameter[]}
 */
function parameters(callable) {
  const text = Function.prototype.toString.call(callable).replace(COMMENT_OR_STRING, "0");
  if (isClassSyntax(callable)) {
    const start = text.search(/(?<=\bconstructor\s*)\(/);
    const parent = Object.getPrototypeOf(callable);
    if (start < 0) return parent.prototype ? parameters(parent) : [];
    return itemsIn(text.slice(start)).map(parameter);
  }
  const bare = /^(?:async\s+)?([\p{L}\d_$]+)\s*=>/u.exec(text);
  return (bare ? [bare[1]] : itemsIn(text.slice(text.indexOf("(")))).map(parameter);
}

/**
 * Whether it is a function that the solution's own files define. kata must never try a library's.
 * @param {unknown} value
 * @param {File[]} files
 */
function isOwnFunction(value, files) {
  if (typeof value !== "function") return false;
  const text = Function.prototype.toString.call(value);
  return files.some(({ code }) => code.includes(text));
}

/** @param {Function} callable */
function isClassSyntax(callable) {
  return /^class\b/.test(Function.prototype.toString.call(callable));
}

/**
 * The functions that an object has or inherits, read without running any getter.
 * @param {object | null} owner
 * @param {File[]} files
 * @returns {{ name: string, parameters: Parameter[] }[]}
 */
function methodsOf(owner, files) {
  if (!owner || owner === Object.prototype || owner === Function.prototype) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(owner))
    .filter(([name, { value }]) => name !== "constructor" && isOwnFunction(value, files))
    .map(([name, { value }]) => ({ name, parameters: parameters(value) }));
  return [...own, ...methodsOf(Object.getPrototypeOf(owner), files)];
}

/**
 * The methods that a constructor or a factory makes anew for each object.
 * @param {Function} maker
 */
function methodsMadeBy(maker) {
  const text = Function.prototype.toString.call(maker).replace(COMMENT_OR_STRING, "0");
  const assigned = /(?:\b(?:this|self)\.|^\s*)(\w+)\s*=\s*(?:async\s+)?(?:function\s*\w*\s*(?=\()|(?=\([^()]*\)\s*=>|(\w+)\s*=>))/gm;
  return [...text.matchAll(assigned)].map((found) => {
    const names = found[2] ? [found[2]] : itemsIn(text.slice(found.index + found[0].length));
    return { name: found[1], parameters: names.map(parameter) };
  });
}

/**
 * @param {import("./names.cjs").Names} names
 * @param {File[]} files
 */
function outline(names, files) {
  const functions = [];
  const classes = [];
  for (const [name, value] of names.values()) {
    if (Object(value) !== value || Array.isArray(value)) continue;
    const isCallable = typeof value === "function";
    if (isCallable && !isOwnFunction(value, files)) continue;
    const methods = isCallable && value.prototype ? [...methodsOf(value.prototype, files), ...methodsMadeBy(value)] : [];
    const isConstructor = isCallable && value.prototype && /\bthis\.\w+\s*=[^=]/.test(String(value));
    const isClass = isCallable && (isClassSyntax(value) || methodsOf(value.prototype, files).length > 0 || isConstructor);
    if (isCallable && !isClass) functions.push({ name, parameters: parameters(value), internal: names.isInternal(name) });
    if (isCallable || [Object.prototype, null].includes(Object.getPrototypeOf(value))) {
      functions.push(...methodsOf(value, files).map((method) => ({ ...method, name: `${name}.${method.name}` })));
    }
    const constants = Object.keys(value).filter((key) => /^[\p{L}_]+$/u.test(key));
    if (isClass || !isCallable) {
      classes.push({ name, constructors: isClass ? [parameters(value)] : [], methods: isClass ? methods : [], constants });
    }
  }
  return { functions, classes };
}

module.exports = { outline };
