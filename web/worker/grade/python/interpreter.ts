// Python solutions, run by Pyodide with the command's runner.

import type { PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import portable from "../../../../adapters/solutions/python/kata_portable.py";
import { FOLDER, type Interpreter, type Run } from "../run.ts";
import shell from "./shell.py";

/** The classes of `shell.py`. */
type Solution = PyProxy & { runner(): Process; main(stdin: string, words: unknown, files: unknown): Process };
type Process = PyProxy & { run(request: string): string | number; end(): void };
type Alarm = (seconds: number) => () => void;

const SIGINT = 2;
/** Python asks for signals every few microseconds, which is too often to look at the clock. */
const POLLS_PER_CHECK = 16;

let loaded: Promise<Python> | undefined;

/** Gives nothing if Pyodide cannot be loaded. */
export async function python(source: string, address: string): Promise<Interpreter | undefined> {
  try {
    loaded ??= load(address);
    await loaded;
  } catch {
    return (loaded = undefined);
  }
  return (await loaded).interpreter(source);
}

async function load(address: string): Promise<Python> {
  const { loadPyodide } = (await import(`${address}pyodide.mjs`)) as typeof import("pyodide");
  return new Python(await loadPyodide({ indexURL: address, jsglobals: {}, env: { PYTHONDONTWRITEBYTECODE: "1" } }));
}

class Python {
  readonly #pyodide: PyodideAPI;
  readonly #newSolution: (source: string, portable: string, alarm: Alarm) => Solution;
  #solution: Solution | undefined;
  /** The run that is under way. Between two, what Python prints is dropped, and nothing interrupts it. */
  #run: Run | undefined;
  /** When to interrupt the loading of a file, in milliseconds of the run. */
  #alarm = Infinity;
  #polls = 0;

  constructor(pyodide: PyodideAPI) {
    this.#pyodide = pyodide;
    this.#newSolution = pyodide.runPython(`${shell}\nSolution`) as never;
    for (const [stream, set] of [
      ["stdout", pyodide.setStdout],
      ["stderr", pyodide.setStderr],
    ] as const) {
      const decoder = new TextDecoder();
      set({
        write: (bytes: Uint8Array) => (this.#run?.print(stream, decoder.decode(bytes, { stream: true })), bytes.length),
      });
    }
    // Pyodide expects memory that another thread writes a signal to. This reads the same, and needs no other thread.
    const signals = Object.defineProperty({}, 0, {
      get: () => (this.#isToInterrupt() ? SIGINT : 0),
      set: () => undefined,
    });
    pyodide.setInterruptBuffer(signals as Uint8Array);
  }

  interpreter(source: string): Interpreter {
    this.#solution?.destroy();
    const solution = (this.#solution = this.#newSolution(source, portable, (seconds) => {
      this.#alarm = (this.#run?.elapsed ?? 0) + seconds * 1000;
      return () => void (this.#alarm = Infinity);
    }));
    return {
      startRunner: () => {
        const process = solution.runner();
        return { exchange: (request, run) => this.#work(process, request, run), end: () => end(process) };
      },
      runProgram: (input, run) => {
        const given = [input.arguments, input.files].map((value) => this.#pyodide.toPy(value) as PyProxy);
        const process = solution.main(input.stdin, given[0], given[1]);
        this.#work(process, "", run);
        end(process);
        for (const value of given) value.destroy();
      },
    };
  }

  #work(process: Process, request: string, run: Run): string | undefined {
    [this.#run, this.#alarm] = [run, Infinity];
    try {
      const reply = process.run(request);
      if (typeof reply === "string") return reply.replaceAll(FOLDER, "");
      run.end({ exited: reply });
    } catch (error) {
      // An interrupt may fall where the shell does not catch it. Anything else has broken Python for good.
      if (!(error instanceof this.#pyodide.ffi.PythonError)) throw error;
      run.end({ exited: 1 });
    } finally {
      this.#run = undefined;
    }
    return undefined;
  }

  /** A run that is over is interrupted again and again, because its code may catch an interrupt. */
  #isToInterrupt(): boolean {
    const run = this.#run;
    if (!run || ++this.#polls % POLLS_PER_CHECK !== 0) return false;
    if (run.elapsed < this.#alarm) return run.isOver();
    this.#alarm = Infinity;
    return true;
  }
}

function end(process: Process): void {
  process.end();
  process.destroy();
}
