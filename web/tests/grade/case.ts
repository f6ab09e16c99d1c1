import type { Attempt } from "../harness/grading.ts";

/** A solution to the rover exam, unless it names another. */
export interface Case extends Partial<Attempt> {
  source: string;
  /** What the report must say. */
  says: RegExp;
  /** Whether the report has a stack trace, whose form depends on the interpreter's version, or a flood that was cut off. */
  varies?: boolean;
}

export const CALL = ["--call", "drive(x, y, heading, commands)"];
export const ONE_TEST = ["--test", "one move in each direction"];
export const LONG_DRIVES = ["--test", "long drives", "--shrink", "3"];
/** The limit is long enough for any other run of these solutions, on a busy machine. */
export const HANGS = ["--test", "long drives", "--shrink", "0", "--timeout", "3"];
