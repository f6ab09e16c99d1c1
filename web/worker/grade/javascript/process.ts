// What stands for one of Node's processes: its global names, its event loop, and the solution's file as it runs there.

import {
  absent,
  type File,
  MODULE_SYNTAX,
  prologue,
  wordsOf,
} from "../../../../adapters/solutions/javascript/portable/files.cjs";
import { finish } from "../../../../adapters/solutions/javascript/portable/session.cjs";
import { FOLDER, type ProgramInput, type Run } from "../run.ts";
import { crashReport, syntaxError } from "./errors.ts";
import { Globals } from "./globals.ts";
import { Loop, LoopPromise } from "./loop.ts";
import { lowered } from "./lowering.ts";
import { FILE, nodeOn } from "./node.ts";

/** How many turns of its loops a solution takes between two looks at the clock. */
const TURNS_PER_CHECK = 256;
/** The names under which Node has a module that the browser lacks. */
const NODE_MODULE = /^(node:|(child_process|crypto|https?|net|perf_hooks|stream|tty|worker_threads)(\/|$))/;
/** It unwinds the code of a run that has ended. If that code catches it, its next loop or print throws it again. */
const HALT = new Error("the process has ended");

type Compiled = (this: unknown, ...given: unknown[]) => unknown;

/** A solution, which is compiled once for all its processes. */
export class Script {
  readonly source: string;
  readonly isModule: boolean;
  #compiled: { code: string; start: Compiled } | undefined;

  constructor(source: string) {
    this.source = source.replace(/^#!.*/, "");
    this.isModule = MODULE_SYNTAX.test(this.source);
  }

  compiled(): { code: string; start: Compiled } {
    try {
      return (this.#compiled ??= this.#compile());
    } catch (error) {
      throw error instanceof SyntaxError && "loc" in error ? syntaxError(error, this.source, this.isModule) : error;
    }
  }

  #compile() {
    const code = lowered(this.source, this.isModule);
    const head = this.isModule
      ? 'function*($kata){"use strict";'
      : "function($kata,require,module,exports,__filename,__dirname){";
    return { code, start: (0, eval)(`(${head}${prologue(this.source)}${code}\n})\n//# sourceURL=${FILE}`) as Compiled };
  }
}

export class Process {
  readonly files = new Map<string, File>();
  readonly node;
  readonly #script: Script;
  readonly #isProgram: boolean;
  readonly #loop = new Loop((error) => this.crash(error));
  readonly #globals: Globals;
  #run!: Run;
  #turns = 0;
  /** While the file is loaded for a runner: the milliseconds that it may take. */
  #loadTime: number | undefined;
  #exports: () => unknown = () => ({});

  /** What lowered code calls. As a function, it takes the way into the file's scope. */
  readonly #runtime = Object.assign((evaluate: File["evaluate"]) => this.#register(evaluate), {
    turn: () => {
      if (++this.#turns >= TURNS_PER_CHECK) this.#check();
    },
    async: (self: unknown, given: unknown[], holder: Record<string, Compiled>) =>
      finish(Object.values(holder)[0]?.apply(self, given) as Generator, LoopPromise),
    *steps(items: AsyncIterable<unknown> | Iterable<unknown>) {
      const iterator =
        Symbol.asyncIterator in Object(items) ? (items as AsyncIterable<unknown>)[Symbol.asyncIterator]() : undefined;
      while (iterator) yield iterator.next();
      for (const item of items as Iterable<unknown>) yield LoopPromise.resolve(item).then((value) => ({ value }));
    },
    import: (name: string) => {
      const module = this.#require(name) as object;
      return new Proxy({}, { get: (_, key): unknown => (key === "default" ? module : Reflect.get(module, key)) });
    },
    importLater: (name: string) => LoopPromise.resolve().then((): unknown => this.#runtime.import(name)),
    export: (exports: () => unknown) => (this.#exports = exports),
    meta: { url: `file://${FILE}`, filename: FILE, dirname: FOLDER.slice(0, -1) },
  });

  /** A program has an input, and a runner has none. */
  constructor(script: Script, input?: ProgramInput) {
    this.#script = script;
    this.#isProgram = input !== undefined;
    this.node = nodeOn({
      loop: this.#loop,
      input,
      print: (stream, text) => {
        this.#run.print(stream, text);
        this.#check();
      },
      exit: (status) => {
        this.#run.end({ exited: status });
        this.#turns = TURNS_PER_CHECK;
        throw HALT;
      },
    });
    this.#globals = new Globals(this.node.globals);
  }

  /** Makes this the process that the solution's code runs in. */
  enter(run: Run): void {
    this.#run = run;
    this.#globals.enter();
    Loop.current = this.#loop;
  }

  /** Runs the event loop until it is empty, the run is over or it `isDone`. */
  wait(isDone = () => false): void {
    this.#loop.run(
      () => isDone() || this.#run.isOver(),
      (milliseconds) => this.#run.skip(milliseconds),
    );
  }

  /** Nothing has caught this. A runner goes on, since no call is to blame. */
  crash(error: unknown): void {
    if (!this.#isProgram) return;
    this.#run.print("stderr", crashReport(error));
    this.#run.end({ exited: 1 });
  }

  /** Runs the file's top level, up to its first `await`. A module gives a promise of the rest. */
  start(): Promise<unknown> | undefined {
    const { start } = this.#script.compiled();
    if (this.#script.isModule) return finish(start(this.#runtime) as Generator, LoopPromise);
    const module = { exports: {}, filename: FILE, parent: this.#isProgram ? null : {} };
    const require = Object.assign((name: string) => this.#require(name), { main: this.#isProgram ? module : {} });
    this.#exports = () => module.exports;
    start.call(module.exports, this.#runtime, require, module, module.exports, FILE, FOLDER.slice(0, -1));
    return undefined;
  }

  /** Runs the file's top level for a runner. An `await` for input never ends, and what came before it is still of use. */
  load(milliseconds: number): void {
    this.#loadTime = milliseconds;
    try {
      let ended: { error?: unknown } | undefined;
      const rest = this.start()?.then(
        () => (ended = {}),
        (error: unknown) => (ended = { error }),
      );
      if (rest) this.wait(() => ended !== undefined || this.#run.elapsed >= milliseconds);
      if (ended && "error" in ended) throw ended.error;
    } finally {
      this.#loadTime = undefined;
    }
  }

  /** Compiles the code of a call. */
  compile(body: string, parameters: string[]): Compiled {
    const code = lowered(`(function(${parameters.join()}){${body}\n})`, false);
    return ((0, eval)(`($kata)=>${code}\n//# sourceURL=--call`) as Compiled)(this.#runtime) as Compiled;
  }

  #register(evaluate: File["evaluate"]): void {
    const [words, { code }] = [wordsOf(this.#script.source), this.#script.compiled()];
    this.files.set(FILE, { stem: "solution", code, words, evaluate, exports: () => this.#exports() });
  }

  #require(name: string): unknown {
    const module = this.node.modules[name.replace(/^node:/, "")];
    if (module) return module;
    if (this.#isProgram && !NODE_MODULE.test(name)) throw new Error(`Cannot find module '${name}'`);
    return absent(name, () => this.#loadTime !== undefined);
  }

  #check(): void {
    const isLate = this.#loadTime !== undefined && this.#run.elapsed >= this.#loadTime;
    const isOver = this.#run.isOver();
    this.#turns = isLate || isOver ? TURNS_PER_CHECK : 0;
    if (isOver) throw HALT;
    if (isLate) throw new Error(`Script execution timed out after ${String(this.#loadTime)}ms`);
  }
}
