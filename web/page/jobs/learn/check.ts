// Checks the learner's script, in the way that web/course/README.md describes.

import type { Diagnostic, Event, Replay } from "../../../worker/protocol.ts";
import { bundled, type Exercise } from "../../bundled.ts";
import { kata } from "../../engine.ts";
import type { Arguments } from "../../words/catalogue.ts";
import { courseWords, language } from "../../words/say.ts";

const WORK = "work.kata";

/** Code that ends on the learner's map may go round for ever on another. This is far more than a model answer takes. */
const MAX_OPERATIONS = 20_000_000;

/** The last line that a check prints. */
interface Printed {
  passed: boolean;
  say: string;
  with?: Arguments;
  show?: boolean;
}

export interface Verdict {
  passed: boolean;
  words: string;
  /** The case on which the learner's code failed, if that is not the one that it has just shown. */
  replays: Replay[];
  /** Errors in the learner's lines that only the check brought out. */
  diagnostics: Diagnostic[];
}

export async function check(exercise: Exercise, work: string): Promise<Verdict> {
  const events: Event[] = [];
  const files = [{ name: WORK, text: work }, ...bundled.course.shared];
  // A bot has a budget for each volley, and a clever one may need far more than this for a whole tournament.
  const operations = exercise.kata === "rockets" ? undefined : MAX_OPERATIONS;
  const script = { source: exercise.check, files, input: work, edited: WORK, language: language(), operations };
  const { outcome } = await kata.request("run", script, (batch) => batch.forEach((event) => events.push(event)));
  if (outcome !== "success") {
    const diagnostics = events.flatMap((event) => (event.kind === "diagnostic" ? event.diagnostic : []));
    const own = diagnostics.filter(({ place, severity }) => place && severity === "error");
    return { passed: false, words: courseWords.text("check-stopped"), replays: [], diagnostics: own };
  }
  const output = events
    .map((event) => (event.kind === "output" ? event.text : ""))
    .join("")
    .trimEnd();
  const printed = JSON.parse(output.slice(output.lastIndexOf("\n") + 1)) as Printed;
  const replays = events.flatMap((event) => (printed.show && event.kind === "replay" ? event.replay : []));
  return { passed: printed.passed, words: courseWords.text(printed.say, printed.with), replays, diagnostics: [] };
}
