// Answers the requests of docs/runner-protocol.md, in Node or in a browser.
//
// The browser's grader cannot wait for a real promise. So what waits is written as a generator, which yields where an
// async function would await, and `finish` runs it with either kind of promise.

"use strict";

const { Missing, inert } = require("./files.cjs");
const { Names } = require("./names.cjs");
const { outline } = require("./outline.cjs");
const { plain } = require("./plain.cjs");

/**
 * What differs between Node and a browser.
 * @typedef {object} Host
 * @property {Map<string, import("./files.cjs").File>} files the files that have started to run, by their whole paths
 * @property {{ exit: (status?: number) => never }} process as the solution sees it
 * @property {(file: string) => string} resolve gives a file's whole path
 * @property {(file: string) => string} read
 * @property {(file: string, milliseconds: number) => unknown} run runs a file's top level for at most that long
 * @property {(body: string, parameters: string[]) => Function} compile
 * @property {(error: any) => string} stackOf gives an error's stack as Node writes it
 */

/** @typedef {Generator<unknown, object, unknown>} Reply */

/**
 * Runs a generator as if it were an async function.
 * @template T
 * @param {Generator<unknown, T, unknown>} steps
 * @param {PromiseConstructor} Promise
 * @returns {Promise<T>}
 */
function finish(steps, Promise) {
  return new Promise((resolve, reject) => {
    /** @type {(how: "next" | "throw") => (given?: unknown) => void} */
    const resume = (how) => (given) => {
      try {
        const step = steps[how](given);
        if (step.done) resolve(step.value);
        else Promise.resolve(step.value).then(resume("next"), resume("throw"));
      } catch (error) {
        reject(error);
      }
    };
    resume("next")();
  });
}

/** @param {any} error */
function headline(error) {
  return (error?.stack ? `${error.name}: ${error.message}` : `thrown: ${JSON.stringify(plain(error))}`).split("\n")[0];
}

/** @param {string} path */
function fileName(path) {
  return path.split(/[\\/]/).at(-1);
}

/** One runner's solution. */
class Session {
  #host;
  #names = new Names();
  /** The files that were asked for, whose names go before those of the files that they import. @type {string[]} */
  #loaded = [];
  #isGathered = false;
  /** Why the latest file to fail did so. @type {string | undefined} */
  #loadProblem;
  /** @type {Map<string, Function>} */
  #compiled = new Map();

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * @param {any} request
   * @returns {Reply}
   */
  *replyTo(request) {
    if (request.op === "load") return yield* this.#load(request.file, request.seconds);
    const { files } = this.#host;
    if (!this.#isGathered) {
      this.#names.gather([...new Set([...this.#loaded, ...files.keys()])].flatMap((path) => files.get(path) ?? []));
    }
    this.#isGathered = true;
    if (request.op === "list") return outline(this.#names, [...files.values()]);
    return yield* this.#call(request.steps, request.answer, request.variables);
  }

  /**
   * @param {string} file
   * @param {number} seconds
   * @returns {Reply}
   */
  *#load(file, seconds) {
    const host = this.#host;
    const whole = host.resolve(file);
    const isPlain = !/\b(require\s*\(|exports\b|import\s|export\s)/.test(host.read(whole));
    if (isPlain && !("document" in globalThis)) {
      Object.assign(globalThis, { document: inert, alert: console.log, prompt: () => null });
      Object.assign(globalThis, { window: globalThis, addEventListener: inert });
    }
    this.#loaded.push(whole);
    const { exit } = host.process;
    host.process.exit = () => {
      throw new Error("it exits");
    };
    try {
      yield host.run(whole, Math.ceil(seconds * 1000));
      return {};
    } catch (error) {
      // The stack of an error in a file's syntax starts with its place.
      const [, path, line] = (error instanceof SyntaxError && /^(.+\.[cm]?js):(\d+)\n/.exec(host.stackOf(error))) || [];
      const place = path ? ` (${fileName(path)}, line ${line})` : "";
      const reason = `${fileName(file)} fails when it is loaded: ${headline(error)}${place}`;
      this.#loadProblem = error instanceof Missing ? error.message : reason;
      return { problems: [this.#loadProblem], retry: error instanceof ReferenceError };
    } finally {
      host.process.exit = exit;
      const ran = host.files.get(whole);
      if (ran && isPlain) this.#names.share(ran);
      this.#isGathered = false;
    }
  }

  /**
   * @param {string[]} steps
   * @param {string} answer
   * @param {Record<string, unknown>} variables
   * @returns {Reply}
   */
  *#call(steps, answer, variables) {
    /** @type {{ answer?: () => unknown }} */
    const hook = {};
    /** @type {Record<string, unknown>} */
    let reply = {};
    try {
      // The answer is handed over first, so that it can be asked for after a step has thrown.
      const body = `with ($scope) with ($variables) return (async () => {
        $hook.answer = async () => (${answer}\n); ${steps.join(";\n")}\n})();`;
      const start = this.#compiled.get(body) ?? this.#host.compile(body, ["$scope", "$variables", "$hook"]);
      this.#compiled.set(body, start);
      yield start(this.#names.scope, Object.assign(Object.create(null), variables), hook);
    } catch (error) {
      reply = this.#failure(error);
    }
    try {
      reply.result = plain(yield hook.answer?.());
    } catch (error) {
      if (!reply.exception) reply = this.#failure(error);
    }
    return { ...reply, variables: plain(variables) };
  }

  /** @param {any} error */
  #failure(error) {
    const paths = [...this.#host.files.keys()];
    const lines = this.#host.stackOf(error).split("\n");
    const frames = lines.filter((line) => /^\s+at /.test(line) && paths.some((path) => line.includes(path)));
    const wasNeverLoaded = error instanceof ReferenceError && error.message.endsWith("before initialization");
    const missing = error instanceof Missing ? error.message : wasNeverLoaded ? this.#loadProblem : undefined;
    return { exception: headline(error), trace: frames.join("\n"), in_call: Boolean(error?.stack) && !frames.length, missing };
  }
}

module.exports = { Session, finish, headline };
