// Loads CommonJS, ES modules, plain scripts and TypeScript, and keeps a way into each file's scope.

"use strict";

const fs = require("node:fs");
const Module = require("node:module");
const path = require("node:path");
const timers = require("node:timers/promises");
const url = require("node:url");
const vm = require("node:vm");
const { MODULE_SYNTAX, Missing, WORD, absent, prologue, wordsOf } = require("./portable/files.cjs");

const ENDINGS = ["", ".js", ".ts", ".mjs", ".cjs", ".mts", ".json", "/index.js", "/index.ts"];

/** @typedef {import("./portable/files.cjs").File} File */

/** The solution's files that have started to run. @type {Map<string, File>} */
const files = new Map();
/** @type {Map<string, { exports: any }>} */
const scripts = new Map();
/** @type {Map<string, vm.SourceTextModule>} */
const modules = new Map();

let isLoading = false;

/**
 * A built-in module or an installed package, or nothing.
 * @param {string} name
 * @param {string} from
 */
function library(name, from) {
  const require = Module.createRequire(from);
  try {
    require.resolve(name);
  } catch {
    return undefined;
  }
  return require(name);
}

/**
 * The solution's own file of that name. Endings may be left out, as bundlers and test runners allow.
 * @param {string} name
 * @param {string} from
 */
function ownFile(name, from) {
  if (!name.startsWith(".") && !path.isAbsolute(name)) return undefined;
  const base = path.resolve(path.dirname(from), name);
  const choices = [...ENDINGS.map((ending) => base + ending), base.replace(/js$/, "ts")];
  const isSource = (/** @type {string} */ file) => /\.[cm]?[jt]s$/.test(file) && fs.existsSync(file) && fs.statSync(file).isFile();
  return choices.find(isSource) ?? choices.map(inAnyCase).find(isSource);
}

/**
 * The path as the disk spells it. Its author's system may not tell capitals from small letters.
 * @param {string} file
 * @returns {string}
 */
function inAnyCase(file) {
  if (fs.existsSync(file)) return file;
  const folder = inAnyCase(path.dirname(file));
  const names = fs.existsSync(folder) && fs.statSync(folder).isDirectory() ? fs.readdirSync(folder) : [];
  const name = path.basename(file);
  return path.join(folder, names.find((other) => other.toLowerCase() === name.toLowerCase()) ?? name);
}

/** @param {string} file */
function javascriptOf(file) {
  const text = fs.readFileSync(file, "utf8").replace(/^\uFEFF?(#!.*)?/, "");
  if (!/\.[cm]?ts$/.test(file)) return text;
  // The compiler takes far longer to load than a solution does, so later runners reuse its work.
  const hash = require("node:crypto").createHash("sha256").update(file).update(text).digest("hex");
  const [kept, draft] = [hash, process.pid].map((name) => path.join(__dirname, `${name}.js`));
  if (!fs.existsSync(kept)) {
    fs.writeFileSync(draft, withoutTypes(text, file));
    fs.renameSync(draft, kept);
  }
  return fs.readFileSync(kept, "utf8");
}

/**
 * @param {string} text
 * @param {string} file
 * @returns {string}
 */
function withoutTypes(text, file) {
  const typescript = library("typescript", file);
  if (typescript?.transpile) return typescript.transpile(text, { module: "esnext", target: "es2021" }, file);
  const strip = /** @type {any} */ (Module).stripTypeScriptTypes;
  if (!strip) throw new Missing("TypeScript needs Node.js 22.13 or later, or the project's own `npm install`");
  // Node keeps the import of a type, so something of that name must be exported.
  const code = strip(text, { mode: "transform" });
  const types = [...text.matchAll(/^\s*export\s+(?:interface|type)\s+(\w+)/gm)].map(([, name]) => name);
  const gone = types.filter((name) => !new RegExp(`\\b${name}\\b`).test(code));
  return code + [...new Set(gone)].map((name) => `\nexport let ${name};`).join("");
}

/**
 * Gives the function through which a file hands over its scope, before anything in it can fail.
 * @param {string} file
 * @param {string} code
 * @param {() => any} exports
 * @returns {(evaluate: File["evaluate"]) => void}
 */
function registrar(file, code, exports) {
  return (evaluate) => void files.set(file, { stem: stemOf(file), code, words: wordsOf(code), evaluate, exports });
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
 * @param {string} file
 * @param {boolean} isMain
 */
function runScript(file, isMain = false) {
  const known = scripts.get(file);
  if (known) return known.exports;
  const code = javascriptOf(file);
  const module = { exports: {}, filename: file, parent: isMain ? null : {} };
  scripts.set(file, module);
  /** @param {string} name */
  const load = (name) => {
    const own = ownFile(name, file);
    return own ? runScript(own) : (library(name, file) ?? absent(name, () => isLoading));
  };
  const require = Object.assign(load, Module.createRequire(file), { main: isMain ? module : {} });
  const given = { require, module, exports: module.exports, __filename: file, __dirname: path.dirname(file) };
  const run = vm.compileFunction(prologue(code) + code, [...Object.keys(given), "$kata"], { filename: file });
  run.call(module.exports, ...Object.values(given), registrar(file, code, () => module.exports));
  return module.exports;
}

/** @param {string} file */
function moduleOf(file) {
  const known = modules.get(file);
  if (known) return known;
  const code = javascriptOf(file);
  /** @type {vm.SourceTextModule} */
  const module = new vm.SourceTextModule(`import.meta.kata(($code) => eval($code));${code}`, {
    identifier: file,
    initializeImportMeta(meta) {
      const kata = registrar(file, code, () => module.namespace);
      Object.assign(meta, { kata, url: url.pathToFileURL(file).href, filename: file, dirname: path.dirname(file) });
    },
  });
  modules.set(file, module);
  return module;
}

/** @type {vm.ModuleLinker} */
function link(name, { identifier: from }) {
  const own = ownFile(name, from);
  if (own && isModule(own)) return moduleOf(own);
  const exports = own ? runScript(own) : (library(name, from) ?? absent(name, () => isLoading));
  // Any word of the importing file may be a name that it imports.
  const names = [...new Set(["default", ...(fs.readFileSync(from, "utf8").match(WORD) ?? [])])];
  const usable = names.filter((key) => !["arguments", "caller"].includes(key));
  return new vm.SyntheticModule(usable, function () {
    for (const key of usable) this.setExport(key, key === "default" ? (exports.default ?? exports) : exports[key]);
  });
}

/** @param {string} file */
function isModule(file) {
  return file.endsWith(".mjs") || MODULE_SYNTAX.test(javascriptOf(file));
}

/**
 * Runs a file's top level: as the program if there is no time limit, and otherwise as an import.
 * @param {string} file
 * @param {number} [timeout] in milliseconds
 */
async function run(file, timeout) {
  isLoading = timeout !== undefined;
  try {
    if (!isModule(file)) return vm.runInNewContext("start()", { start: () => void runScript(file, !isLoading) }, { timeout });
    const module = moduleOf(file);
    if (module.status === "unlinked") await module.link(link);
    // A top-level `await` for input never ends, and the definitions before it are still of use.
    await Promise.race([module.evaluate({ timeout }), ...(isLoading ? [timers.setTimeout(timeout)] : [])]);
  } catch (error) {
    scripts.delete(file);
    throw error;
  } finally {
    isLoading = false;
  }
}

module.exports = { files, run };
