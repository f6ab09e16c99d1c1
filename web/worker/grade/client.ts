// Grading for the page.
//
// A solution runs in the grader's own worker, which interrupts its loops. Where that fails, as inside a regular
// expression, the worker is ended from here, and a new one grades again with that run known to be a time-out. A run
// that brings the worker down is treated alike.

import { Crashed, type Kata } from "../client.ts";
import type { Event, Language } from "../protocol.ts";
import type { Exam, ExamTitle, Graded, GradeRequest, Hang, Submission } from "./protocol.ts";

export type { Exam, ExamTitle, Graded, Report, SolutionLanguage, Step, Submission } from "./protocol.ts";

/** `python` lasts while Pyodide loads. `runs` counts the solution's runs so far, of a number that is not known. */
export interface Progress {
  phase: "python" | "running";
  runs: number;
}

/** How long the worker has to end a run by itself, after that run's time is up. */
const GRACE_SECONDS = 1.5;
/** In milliseconds. A timer that is set for longer fires at once. */
const MAX_DELAY = 2 ** 31 - 1;

export class Grader {
  readonly #kata: Kata;
  readonly #pyodide: string | undefined;

  /** `pyodide` is the absolute address of Pyodide's folder, with a final slash. Without it there is no Python. */
  constructor(kata: Kata, pyodide?: string) {
    this.#kata = kata;
    this.#pyodide = pyodide;
  }

  exams(language: Language): Promise<ExamTitle[]> {
    return this.#kata.request("exams", { language });
  }

  exam(name: string, language: Language): Promise<Exam> {
    return this.#kata.request("exam", { name, language });
  }

  /** Ends any grading that is under way, and grades this solution. It fails with `Stopped` or `Crashed`. */
  async grade(submission: Submission, onProgress?: (progress: Progress) => void): Promise<Graded> {
    this.stop();
    const request: GradeRequest = { ...submission, pyodide: this.#pyodide, hangs: {} };
    for (;;) {
      const graded = await this.#attempt(request, onProgress);
      if (graded) return graded;
    }
  }

  stop(): void {
    this.#kata.stop("grade");
    this.#kata.stop("python");
  }

  /** Gives nothing if a run hung, which is then among the request's `hangs`. */
  #attempt(request: GradeRequest, onProgress?: (progress: Progress) => void): Promise<Graded | undefined> {
    return new Promise((resolve, reject) => {
      let watchdog: ReturnType<typeof setTimeout> | undefined;
      let run: { key: string; stdout: string; stderr: string } | undefined;
      const giveUp = (ending: Hang["ending"]) => {
        if (run) request.hangs[run.key] = { ending, stdout: run.stdout, stderr: run.stderr };
        resolve(undefined);
        this.stop();
      };
      const hear = (event: Event) => {
        if (event.kind === "grading") onProgress?.(event);
        else if (event.kind === "printed" && run) run[event.stream] += event.text;
        else if (event.kind === "entered") {
          run = { key: event.key, stdout: "", stderr: "" };
          watchdog = setTimeout(giveUp, Math.min((event.seconds + GRACE_SECONDS) * 1000, MAX_DELAY), "timed_out");
        } else if (event.kind === "left") {
          run = undefined;
          clearTimeout(watchdog);
        }
      };
      const fail = (error: Error) => (error instanceof Crashed && run ? giveUp("crashed") : reject(error));
      const kind = request.writtenIn === "python" && request.pyodide ? "gradePython" : "grade";
      const graded = this.#kata.request(kind, request, (events) => events.forEach(hear));
      graded.finally(() => clearTimeout(watchdog)).then(resolve, fail);
    });
  }
}
