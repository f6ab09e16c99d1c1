// Grading inside the worker: it runs the solution whenever the grader, in Rust, asks for that.

import type { Engine, Surroundings } from "../engine.ts";
import type { GradeRequest } from "./protocol.ts";
import {
  type Ending,
  FOLDER,
  type Interpreter,
  type Limits,
  type ProgramInput,
  Run,
  type Runner,
  type Stream,
} from "./run.ts";

/** `src/playground/grade/guest.rs` has the same shapes in Rust. */
type Question =
  | "start"
  | { end: number }
  | { exchange: Limits & { runner: number; request: string } }
  | { program: Limits & ProgramInput };

interface Answer {
  reply: string | undefined;
  ending: Ending | undefined;
  stdout: string;
  stderr: string;
}

/** So many of a run's prints are passed on at once, for the report in case the run never comes back. */
const MAX_FORWARDED_PRINTS = 1000;

export async function grade(engine: Engine, request: GradeRequest, surroundings: Surroundings): Promise<unknown> {
  // A solution leaves its traces in a worker. Only Python is worth keeping, because it takes seconds to load.
  if (request.writtenIn !== "python") surroundings.retire?.();
  const interpreter = await interpreterFor(request, surroundings);
  const supervisor = interpreter && new Supervisor(interpreter, request, surroundings);
  const answer = (question: unknown) => supervisor?.answer(question as Question);
  return engine.call("grade", { ...request, interpreted: Boolean(interpreter) }, { ...surroundings, answer });
}

/** Rust runs kata by itself, and says so if Python cannot be had. */
async function interpreterFor(request: GradeRequest, surroundings: Surroundings): Promise<Interpreter | undefined> {
  const source = request.source.replace(/^\uFEFF/, "");
  if (request.writtenIn === "javascript") return (await import("./javascript/interpreter.ts")).javascript(source);
  if (request.writtenIn === "kata" || !request.pyodide) return undefined;
  surroundings.send([{ kind: "grading", phase: "python", runs: 0 }]);
  return (await import("./python/interpreter.ts")).python(source, request.pyodide);
}

class Supervisor {
  readonly #interpreter: Interpreter;
  readonly #hangs: GradeRequest["hangs"];
  readonly #page: Surroundings;
  readonly #runners = new Map<number, { runner: Runner; isFresh: boolean }>();
  #started = 0;

  constructor(interpreter: Interpreter, { hangs }: GradeRequest, page: Surroundings) {
    this.#interpreter = interpreter;
    this.#hangs = hangs;
    this.#page = page;
  }

  answer(question: Question): Answer | number | null {
    if (question === "start") {
      this.#runners.set(++this.#started, { runner: this.#interpreter.startRunner(), isFresh: true });
      return this.#started;
    } else if ("end" in question) {
      this.#runners.get(question.end)?.runner.end();
      this.#runners.delete(question.end);
      return null;
    } else if ("program" in question) {
      const { program } = question;
      return this.#watched(JSON.stringify(program), program, true, (run) => {
        this.#interpreter.runProgram(program, run);
        return undefined;
      });
    }
    const { runner, request, ...limits } = question.exchange;
    const entry = this.#runners.get(runner);
    if (!entry) throw new Error("a request came for a runner that has ended");
    const { isFresh } = entry;
    // Only what a call prints has a limit, so loading leaves a runner fresh.
    entry.isFresh &&= limits.bytes === null;
    return this.#watched(request, limits, isFresh, (run) => entry.runner.exchange(request, run));
  }

  /**
   * Does a run under the page's watchdog. A run may hang only for what earlier ones have left behind, so one that is
   * fresh has another key. A report shows only fresh runs, so only their output is passed on.
   */
  #watched(question: string, limits: Limits, isFresh: boolean, work: (run: Run) => string | undefined): Answer {
    const key = `${String(isFresh)} ${question}`;
    const hang = this.#hangs[key];
    if (hang) return { reply: undefined, ...hang };
    let prints = 0;
    const forward = (stream: Stream, text: string) => {
      if (prints++ < MAX_FORWARDED_PRINTS) this.#page.send([{ kind: "printed", stream, text }]);
    };
    this.#page.send([{ kind: "entered", key, seconds: limits.seconds }]);
    const run = new Run(limits, isFresh ? forward : undefined);
    const reply = work(run);
    run.isOver();
    // A run that was cut short may have taken memory, which Python never gives back.
    if (typeof run.ending === "string" || reply?.includes("MemoryError")) this.#page.retire?.();
    this.#page.send([{ kind: "left" }]);
    return { reply, ending: run.ending, stdout: run.printed.stdout, stderr: run.printed.stderr.replaceAll(FOLDER, "") };
  }
}
