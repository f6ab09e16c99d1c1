// What the page asks of the grader, and what it gets back. `src/playground/grade` has the same shapes in Rust.

import type { Language } from "../protocol.ts";

export type SolutionLanguage = "javascript" | "python" | "kata";

/** A bundled exam in the list. */
export interface ExamTitle {
  /** As `kata grade` knows it, such as `kata-log`. */
  name: string;
  title: string;
}

export interface Exam extends ExamTitle {
  /** Markdown without the title: headings, paragraphs, lists, tables and code. */
  task: string;
  /** The names of its tests, in order. */
  steps: string[];
  starters: Record<SolutionLanguage, string>;
}

export interface Submission {
  exam: string;
  source: string;
  writtenIn: SolutionLanguage;
  /** Whether to stop at the first test that fails, as `--next` does. */
  next: boolean;
  /** Options as a report spells them, such as `--seed 3 --call 'go(commands)'`. A report's whole command will do too. */
  options?: string;
  language: Language;
}

export interface Step {
  name: string;
  state: "right" | "failed" | "neutral";
  /** The verdict in the reader's language. */
  verdict: string;
}

export interface Report {
  outcome: "passed" | "failed" | "ungraded";
  /** A sentence to show above the report, if the solution seems to be in another language. */
  notice: string | null;
  /** What `kata grade` prints, for a font of fixed width. */
  text: string;
  /** The whole document that `--report FILE.html` writes. Users' text is escaped in it. */
  page: string;
  right: number;
  /** How many tests count. */
  marked: number;
  steps: Step[];
}

/** An `error` is a mistake in the options, or Python that cannot be loaded. It is text for a font of fixed width. */
export type Graded = { report: Report } | { error: string };

export type GradeEvent =
  | { kind: "grading"; phase: "python" | "running"; runs: number }
  /** The solution's code starts to run, and should be over in that many seconds. */
  | { kind: "entered"; key: string; seconds: number }
  | { kind: "printed"; stream: "stdout" | "stderr"; text: string }
  | { kind: "left" };

/** A run that ended with its worker, and what it had printed by then. */
export interface Hang {
  ending: "timed_out" | "crashed";
  stdout: string;
  stderr: string;
}

export interface GradeRequest extends Submission {
  /** The address of Pyodide's folder, if there is one. */
  pyodide: string | undefined;
  /** The runs that never came back in an earlier worker, by their keys. */
  hangs: Record<string, Hang>;
}

export interface GradeRequests {
  exams: { request: { language: Language }; reply: ExamTitle[] };
  exam: { request: { name: string; language: Language }; reply: Exam };
  grade: { request: GradeRequest; reply: Graded };
  /** The same, in a worker that keeps Python loaded. */
  gradePython: GradeRequests["grade"];
}
