// As much of Node's global names and modules as a solution to a kata is likely to use.

import EventEmitter from "events";
import { format, inspect } from "node-inspect-extracted";
import { FOLDER, type ProgramInput, type Stream } from "../run.ts";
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

type Callback = (...values: unknown[]) => void;

export function nodeOn(system: System) {
  const process = processOn(system);
  const console = consoleOn(system);
  const timers = timersOn(system.loop);
  const fs = filesOn(system);
  const promised = { readFile: promisify(fs.readFile), writeFile: promisify(fs.writeFile) };
  const readline = { createInterface: (...given: ConstructorParameters<typeof Interface>) => new Interface(...given) };
  const modules: Record<string, unknown> = {
    console,
    events: EventEmitter,
    fs: { ...fs, promises: promised },
    "fs/promises": promised,
    os: { EOL: "\n" },
    path: PATH,
    process,
    readline: { ...readline, promises: readline },
    "readline/promises": readline,
    timers,
    url: { fileURLToPath: (url: unknown) => new URL(String(url)).pathname, pathToFileURL: (path: string) => new URL(path, "file:") },
    util: { format, inspect, promisify },
  };
  return { process, modules, globals: { ...timers, Buffer, Promise: LoopPromise, console, global: globalThis, process } };
}

function processOn({ loop, input, print, exit }: System) {
  const writable = (stream: Stream) => Object.assign(new EventEmitter(), { write: (data: unknown) => (print(stream, textOf(data)), true) });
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
  const [log, error] = (["stdout", "stderr"] as const).map((stream): Callback => (...values) => print(stream, `${format(...values)}\n`)) as [Callback, Callback];
  const ignored = "clear count groupEnd time timeEnd timeLog".split(" ").map((name) => [name, () => undefined] as const);
  const assert: Callback = (truth, ...values) => {
    if (!truth) error(`Assertion failed${values.length > 0 ? `: ${format(...values)}` : ""}`);
  };
  const dir: Callback = (value) => log(inspect(value));
  return { ...Object.fromEntries(ignored), log, info: log, debug: log, group: log, table: log, dir, error, warn: error, trace: error, assert };
}

function timersOn(loop: Loop) {
  const setter = (repeats: boolean) => (task: Callback, delay?: unknown, ...values: unknown[]) =>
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

/** The files are in memory, and last as long as the process. */
function filesOn({ loop, input, print }: System) {
  const files = new Map(Object.entries(input?.files ?? {}).map(([name, text]) => [PATH.resolve(name), text]));
  let unread: Uint8Array = Buffer.from(input?.stdin ?? "");
  const take = (length: number) => {
    const taken = unread.subarray(0, length);
    unread = unread.subarray(length);
    return taken;
  };
  const pathOf = (file: unknown) => PATH.resolve(file instanceof URL ? file.pathname : String(file));
  const read = (file: unknown): string => {
    if (file === 0 || file === "/dev/stdin") return textOf(take(Infinity));
    if (file === undefined) throw new TypeError('The "path" argument must be of type string. Received undefined');
    const text = files.get(pathOf(file));
    if (text !== undefined) return text;
    throw Object.assign(new Error(`ENOENT: no such file or directory, open '${textOf(file)}'`), { code: "ENOENT" });
  };
  const readFileSync = (file: unknown, encoding?: unknown) => (encoding ? read(file) : Buffer.from(read(file)));
  const writeFileSync = (file: unknown, data: unknown) => {
    if (file === 1 || file === "/dev/stdout") print("stdout", textOf(data));
    else files.set(pathOf(file), textOf(data));
  };
  const later = (work: (...given: [unknown, unknown]) => unknown) => (...given: unknown[]) => {
    const callback = given.pop() as Callback;
    const attempt = () => {
      try {
        return [null, work(given[0], given[1])];
      } catch (error) {
        return [error];
      }
    };
    loop.after(0, () => callback(...attempt()));
  };
  return {
    readFileSync,
    writeFileSync,
    writeSync: writeFileSync,
    readFile: later(readFileSync),
    writeFile: later(writeFileSync),
    existsSync: (file: unknown) => files.has(pathOf(file)),
    createReadStream: (file: unknown) => new Readable(loop, read(file)),
    readSync(_file: unknown, buffer: Uint8Array, offset = 0, length = buffer.length - offset) {
      const taken = take(length);
      buffer.set(taken, offset);
      return taken.length;
    },
  };
}

const PATH = {
  sep: "/",
  join: (...parts: string[]) => parts.join("/").replace(/\/(\.?\/)+/g, "/"),
  resolve: (...parts: string[]) => decodeURI(parts.reduce((from, to) => new URL(encodeURI(to), `${from.href.replace(/\/$/, "")}/`), new URL(FOLDER, "file:")).pathname),
  dirname: (path: string) => path.slice(0, path.lastIndexOf("/")),
  basename: (path: string) => path.slice(path.lastIndexOf("/") + 1),
  extname: (path: string) => /\.[^./]*$/.exec(path)?.[0] ?? "",
};

function promisify(work: Callback) {
  return (...given: unknown[]) =>
    new LoopPromise((resolve, reject) => {
      work(...given, (error: Error | null, value: unknown) => (error ? reject(error) : resolve(value)));
    });
}
