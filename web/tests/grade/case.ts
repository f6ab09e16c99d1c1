import type { Attempt } from "../harness/grading.ts";

/** A solution to the rover exam, unless it names another. */
export interface Case extends Partial<Attempt> {
  source: string;
  /** What the report must say. */
  says: RegExp;
  /** Whether the report has a stack trace, whose form depends on the interpreter's version, or a flood that was cut off. */
  varies?: boolean;
}

/** Long enough for any call of these solutions on a busy machine. */
export const IMPATIENT = ["--timeout", "2", "--next"];
