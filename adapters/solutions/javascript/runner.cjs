// Calls a JavaScript solution for `kata grade`, by the protocol of docs/runner-protocol.md.
// With a file's name and its arguments, it runs that file as a program instead.

"use strict";

const fs = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");
const path = require("node:path");
const { Readable } = require("node:stream");
const vm = require("node:vm");
const { Missing, files, run } = require("./loader.cjs");
const { gather, isInternal, scope, share, values } = require("./names.cjs");
const { outline } = require("./outline.cjs");

const MARK = "\x1ekata:";
const MAX_DEPTH = 6;
const { readFileSync, readSync, writeSync } = fs;
const { exit } = process;

/** @type {string[]} */
const loaded = [];
let isGathered = false;
/** Why the latest file to fail did so. @type {string | undefined} */
let loadProblem;

/** Takes any use and does nothing, so that a page's script can be loaded without its page. @type {any} */
const inert = new Proxy(function () {}, {
  get: (_, key) => (key === Symbol.toPrimitive ? () => "" : key === "then" ? undefined : inert),
  set: () => true,
  apply: () => inert,
});

/**
 * @param {string} file
 * @param {number} seconds
 */
async function load(file, seconds) {
  const whole = path.resolve(file);
  const isPlain = !/\b(require\s*\(|exports\b|import\s|export\s)/.test(readFileSync(whole, "utf8"));
  if (isPlain && !("document" in globalThis)) {
    Object.assign(globalThis, { document: inert, alert: console.log, prompt: () => null });
    Object.assign(globalThis, { window: globalThis, addEventListener: inert });
  }
  loaded.push(whole);
  process.exit = () => {
    throw new Error("it exits");
  };
  try {
    await run(whole, Math.ceil(seconds * 1000));
    return {};
  } catch (error) {
    const reason = `${path.basename(file)} fails when it is loaded: ${headline(error)}`;
    loadProblem = error instanceof Missing ? error.message : reason;
    return { problems: [loadProblem], retry: error instanceof ReferenceError };
  } finally {
    process.exit = exit;
    const ran = files.get(whole);
    if (ran && isPlain) share(ran);
    isGathered = false;
  }
}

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
  if (typeof value === "string") return Buffer.from(value).toString();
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

/** @param {any} error */
function headline(error) {
  return (error?.stack ? `${error.name}: ${error.message}` : `thrown: ${JSON.stringify(plain(error))}`).split("\n")[0];
}

/** @param {any} error */
function failure(error) {
  const lines = String(error?.stack).split("\n");
  const frames = lines.filter((line) => /^\s+at /.test(line) && [...files.keys()].some((file) => line.includes(file)));
  const wasNeverLoaded = error instanceof ReferenceError && error.message.endsWith("before initialization");
  const missing = error instanceof Missing ? error.message : wasNeverLoaded ? loadProblem : undefined;
  return { exception: headline(error), trace: frames.join("\n"), in_call: Boolean(error?.stack) && !frames.length, missing };
}

/** @type {Map<string, Function>} */
const compiled = new Map();

/**
 * @param {string[]} steps
 * @param {string} answer
 * @param {Record<string, unknown>} variables
 */
async function call(steps, answer, variables) {
  /** @type {{ answer?: () => unknown }} */
  const hook = {};
  /** @type {Record<string, unknown>} */
  let reply = {};
  try {
    // The answer is handed over first, so that it can be asked for after a step has thrown.
    const body = `with ($scope) with ($variables) return (async () => {
      $hook.answer = async () => (${answer}\n); ${steps.join(";\n")}\n})();`;
    const start = compiled.get(body) ?? vm.compileFunction(body, ["$scope", "$variables", "$hook"], { filename: "--call" });
    compiled.set(body, start);
    await start(scope, Object.assign(Object.create(null), variables), hook);
  } catch (error) {
    reply = failure(error);
  }
  try {
    reply.result = plain(await hook.answer?.());
  } catch (error) {
    if (!reply.exception) reply = failure(error);
  }
  return { ...reply, variables: plain(variables) };
}

/** Standard input carries the requests, so the solution is given an empty one in its place. */
function hideInput() {
  const isInput = (/** @type {unknown} */ file) => file === 0 || file === "/dev/stdin";
  Object.defineProperty(process, "stdin", { value: Object.assign(new Readable({ read() {} }), { fd: 0 }) });
  /** @type {Record<string, (file: any, ...rest: any[]) => unknown>} */
  const readers = {
    readFileSync: (file, options) => (isInput(file) ? (options ? "" : Buffer.alloc(0)) : readFileSync(file, options)),
    readSync: (file, ...rest) => (isInput(file) ? 0 : Reflect.apply(readSync, fs, [file, ...rest])),
  };
  Object.assign(fs, readers);
  syncBuiltinESMExports();
}

/**
 * Node's own streams write to a pipe later, which would put a case's output after its reply.
 * @param {number} stream
 * @param {string | Uint8Array} text
 */
function write(stream, text) {
  for (let rest = Buffer.from(text); rest.length > 0; ) {
    try {
      rest = rest.subarray(writeSync(stream, rest));
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") throw error;
    }
  }
  return true;
}

function* requests() {
  const chunk = Buffer.alloc(1 << 16);
  let line = Buffer.alloc(0);
  for (let length; (length = readSync(0, chunk)) > 0; ) {
    line = Buffer.concat([line, chunk.subarray(0, length)]);
    if (line.at(-1) !== 10) continue;
    yield JSON.parse(line.toString());
    line = Buffer.alloc(0);
  }
}

/** @param {any} request */
function replyTo(request) {
  if (request.op === "load") return load(request.file, request.seconds);
  if (!isGathered) gather(loaded);
  isGathered = true;
  return request.op === "list" ? outline(values(), isInternal) : call(request.steps, request.answer, request.variables);
}

async function serve() {
  hideInput();
  process.stdout.write = (text) => write(1, text);
  process.stderr.write = (text) => write(2, text);
  // What a file started when it was loaded may fail at any later time, through no fault of a call.
  process.on("uncaughtException", () => {});
  for (const request of requests()) {
    const reply = JSON.stringify(await replyTo(request));
    write(2, `${MARK}\n`);
    write(1, `${MARK}${reply}\n`);
  }
  exit(0);
}

if (process.argv.length > 2) {
  process.argv.splice(1, 2, path.resolve(process.argv[2]));
  void run(process.argv[1]);
} else {
  void serve();
}
