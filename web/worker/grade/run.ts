// One stretch of a solution's code, under the limits that the command puts on a process.

export type Stream = "stdout" | "stderr";
export type Ending = { exited: number } | "timed_out" | "flooded" | "crashed";

export interface Limits {
  seconds: number;
  /** How much it may print on either stream. Without a limit, only the end of what it prints is kept. */
  bytes: number | null;
}

/** What a program is started with. */
export interface ProgramInput {
  stdin: string;
  arguments: string[];
  /** The texts of the files in its folder, by their paths from there. */
  files: Record<string, string>;
}

/** Runs one solution in one language. Each runner and each program has a state of its own, as a process would. */
export interface Interpreter {
  startRunner(): Runner;
  runProgram(input: ProgramInput, run: Run): void;
}

export interface Runner {
  /** Answers a request of docs/runner-protocol.md, unless the run ends first. */
  exchange(request: string, run: Run): string | undefined;
  end(): void;
}

/** The folder in which a solution seems to be. A report leaves it out of any path. */
export const FOLDER = "/solution/";

const TAIL_LENGTH = 4096;
const now = performance.now.bind(performance);

export class Run {
  readonly printed = { stdout: "", stderr: "" };
  /** Once it has one, the solution's code is being unwound, and nothing more that it does counts. */
  ending: Ending | undefined;
  readonly #limits: Limits;
  readonly #onPrint: ((stream: Stream, text: string) => void) | undefined;
  #start = now();

  constructor(limits: Limits, onPrint?: (stream: Stream, text: string) => void) {
    this.#limits = limits;
    this.#onPrint = onPrint;
  }

  /** In milliseconds. */
  get elapsed(): number {
    return now() - this.#start;
  }

  print(stream: Stream, text: string): void {
    if (this.ending) return;
    const { bytes } = this.#limits;
    const printed = (this.printed[stream] += text);
    if (bytes === null) {
      if (printed.length > 2 * TAIL_LENGTH) this.printed[stream] = printed.slice(-TAIL_LENGTH);
    } else if (printed.length > bytes) this.end("flooded");
    else this.#onPrint?.(stream, text);
  }

  /** Counts time as spent, without waiting for it. */
  skip(milliseconds: number): void {
    this.#start -= milliseconds;
  }

  /** An end that comes too late is a time-out. */
  end(ending: Ending): void {
    if (!this.isOver()) this.ending = ending;
  }

  /** Looks at the clock. */
  isOver(): boolean {
    if (this.elapsed >= this.#limits.seconds * 1000) this.ending ??= "timed_out";
    return this.ending !== undefined;
  }
}
