// As much of Node's global names and modules as a solution to a kata is likely to use.

import EventEmitter from "events";
import { format, inspect } from "node-inspect-extracted";
import path from "path-browserify";
import { FOLDER, type ProgramInput, type Stream } from "../run.ts";
import { filesOn } from "./files.ts";
import { type Loop, LoopPromise } from "./loop.ts";
import { Buffer, Interface, Readable, textOf } from "./streams.ts";

export const FILE = `${FOLDER}solution.js`;

/** What Node itself would ask of the operating system. */
export interface System {
  loop: Loop;
  /** A runner has none: its standard input is empty, and never ends. */
  input: ProgramInput | undefined;
  print: (stream: Stream, text: string) => void;
  exit: (status: number) => never;
}

export type Callback = (...values: unknown[]) => void;

export function nodeOn(system: System) {
  const process = processOn(system);
  const console = consoleOn(system);
  const timers = timersOn(system.loop);
  const fs = filesOn(system);
  const promised = { readFile: promisify(fs.readFile), writeFile: promisify(fs.writeFile) };
  const readline = { createInterface: (...given: ConstructorParameters<typeof Interface>) => new Interface(...given) };
  const modules: Record<string, unknown> = {
    assert: ASSERT,
    "assert/strict": ASSERT,
    console,
    events: EventEmitter,
    fs: { ...fs, promises: promised },
    "fs/promises": promised,
    os: { EOL: "\n" },
    path,
    process,
    readline: { ...readline, promises: readline },
    "readline/promises": readline,
    timers,
    url: {
      fileURLToPath: (url: unknown) => new URL(String(url)).pathname,
      pathToFileURL: (file: string) => new URL(file, "file:"),
    },
    util: { format, inspect, promisify },
  };
  return {
    process,
    modules,
    globals: { ...timers, Buffer, Promise: LoopPromise, console, global: globalThis, process },
  };
}

function processOn({ loop, input, print, exit }: System) {
  const writable = (stream: Stream) =>
    Object.assign(new EventEmitter(), { write: (data: unknown) => (print(stream, textOf(data)), true) });
  const process = Object.assign(new EventEmitter(), {
    argv: ["node", input ? FILE : "runner", ...(input?.arguments ?? [])],
    env: {},
    platform: "linux",
    exitCode: 0,
    stdin: new Readable(loop, input?.stdin),
    stdout: writable("stdout"),
    stderr: writable("stderr"),
    cwd: () => FOLDER.slice(0, -1),
    exit: (status?: number): never => exit(status ?? process.exitCode),
    nextTick: (task: Callback, ...values: unknown[]) => loop.soon(() => task(...values)),
    openStdin: (): Readable => process.stdin,
  });
  return process;
}

function consoleOn({ print }: System): Record<string, Callback> {
  const [log, error] = (["stdout", "stderr"] as const).map(
    (stream): Callback =>
      (...values) =>
        print(stream, `${format(...values)}\n`),
  ) as [Callback, Callback];
  const ignored = "clear count groupEnd time timeEnd timeLog"
    .split(" ")
    .map((name) => [name, () => undefined] as const);
  const assert: Callback = (truth, ...values) => {
    if (!truth) error(`Assertion failed${values.length > 0 ? `: ${format(...values)}` : ""}`);
  };
  const dir: Callback = (value) => log(inspect(value));
  return {
    ...Object.fromEntries(ignored),
    log,
    info: log,
    debug: log,
    group: log,
    table: log,
    dir,
    error,
    warn: error,
    trace: error,
    assert,
  };
}

function timersOn(loop: Loop) {
  const setter =
    (repeats: boolean) =>
    (task: Callback, delay?: unknown, ...values: unknown[]) =>
      loop.after(Math.max(Number(delay) || 0, 1), () => task(...values), repeats);
  const clear = (id: number) => loop.cancel(id);
  return {
    setTimeout: setter(false),
    setInterval: setter(true),
    setImmediate: (task: Callback, ...values: unknown[]) => loop.after(0, () => task(...values)),
    queueMicrotask: (task: Callback) => loop.soon(task),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
  };
}

function ok(truth: unknown, message = "The expression evaluated to a falsy value"): void {
  if (!truth) throw Object.assign(new Error(message), { name: "AssertionError" });
}

function comparison(areEqual: (one: unknown, other: unknown) => boolean) {
  return (one: unknown, other: unknown, message = format("%O is not %O", one, other)) =>
    ok(areEqual(one, other), message);
}

const inFull = (value: unknown) => inspect(value, { depth: null, sorted: true, maxArrayLength: null });
const deepEqual = comparison((one, other) => inFull(one) === inFull(other));
// eslint-disable-next-line eqeqeq
const equal = comparison((one, other) => one == other);
const ASSERT = Object.assign(ok, {
  ok,
  equal,
  strictEqual: comparison(Object.is),
  deepEqual,
  deepStrictEqual: deepEqual,
});

function promisify(work: Callback) {
  return (...given: unknown[]) =>
    new LoopPromise((resolve, reject) => {
      work(...given, (error: Error | null, value: unknown) => (error ? reject(error) : resolve(value)));
    });
}
