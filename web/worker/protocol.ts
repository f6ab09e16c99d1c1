// What the page asks of kata, and what it gets back. `src/playground` has the same shapes in Rust.
//
// An offset counts UTF-16 code units, as JavaScript's strings and CodeMirror do.

import type { GradeEvent, GradeRequests } from "./grade/protocol.ts";

export type Language = "en" | "es";

/** A file that a script may `load` or `import` by its name. */
export interface TextFile {
  name: string;
  text: string;
}

export interface Range {
  from: number;
  to: number;
}

/** The text in an editor. */
export interface Document {
  source: string;
  files?: TextFile[];
  language: Language;
  /** At the prompt, the names from the latest reply to `enter`, for `complete` to offer. */
  names?: string[];
}

export interface Script extends Document {
  /** What diagnostics call it. The default is `script.kata`. */
  name?: string;
  /** A whole number from 0 to `Number.MAX_SAFE_INTEGER`. The default is 0. */
  seed?: number;
  /** What `input()` gives. */
  input?: string;
  /** The name of the one among `files` that diagnostics are placed in, if that is not `source`. */
  edited?: string;
}

export type Outcome = "success" | "failure" | "error";

export interface Label extends Range {
  text: string;
}

export interface Diagnostic {
  severity: "error" | "warning";
  /** Such as `name::unknown`, which is also a topic of the help. */
  code: string;
  message: string;
  help: string | null;
  /** All of it as the command prints it, for a font of fixed width. */
  rendered: string;
  /** Where it is in the request's `source`, or else the call there that led to it. Line and column count from 1. */
  place: (Label & { line: number; column: number }) | null;
  /** The other places in `source` that matter. */
  related: Label[];
  /** The text that a quick fix puts at `place`. */
  fix: string | null;
}

/** Something for the player of `src/picture/formats/page`. */
export interface Replay {
  /** `plateau`, `grid`, `board` or `arena`, or `frames` for a list that the script watched. */
  world: string;
  title: string;
  /** For `Timeline.unpack`. */
  timeline: string;
}

/** What happens during a request, in order. */
export type Event =
  | GradeEvent
  /** Printed text, which brings its own line ends. */
  | { kind: "output"; text: string }
  /** What `show` or `explain` drew. The first pictures of worlds also come as SVG, in which users' text is escaped. */
  | { kind: "picture"; text: string; svg: string | null }
  | { kind: "diagnostic"; diagnostic: Diagnostic }
  | { kind: "test"; name: string; failure: Diagnostic | null }
  | { kind: "file"; name: string; base64: string }
  /** How far a long statement has got. It is over at the next event of another kind, or at `null`. */
  | { kind: "progress"; progress: { done: number; total: number | null } | null }
  /** One comes at each `watch`. At the end, even after an error, one comes for each world that was changed. */
  | { kind: "replay"; replay: Replay };

export type HighlightClass =
  | "comment"
  | "string"
  | "number"
  | "operator"
  | "keyword"
  | "variable"
  | "function"
  | "bot"
  | "constant"
  | "field"
  | "method";

export interface Highlight extends Range {
  class: HighlightClass;
  builtin: boolean;
}

/** An entry of the reference. In `about`, backticks enclose code. */
export interface Entry {
  /** Each way to write it, on a line of its own. For a diagnostic, its code. */
  usage: string;
  about: string;
  /** A script that can be run, or nothing for a diagnostic. */
  example: string | null;
}

export interface Completion {
  label: string;
  kind: "keyword" | "module" | "function" | "bot" | "variable" | "constant" | "method" | "field";
  /** How a method or a field is written, such as `list.push(item)`. */
  detail: string | null;
  entry: Entry | null;
}

/** Help on a word: the lines that declare it if it is the user's, and otherwise the entries about it. */
export interface Hover extends Range {
  declaration: string | null;
  entries: Entry[];
}

export interface Standing {
  /** The bot's index in the order of entry, by which `duel` and `points` know it. */
  entry: number;
  rank: number;
  name: string;
  points: number;
  /** Luck keeps `points` within this 95 times in 100. */
  margin: number;
  forfeits: number;
  /** Whether the user's script declares it. */
  own: boolean;
}

export interface Standings {
  rounds: number;
  /** The best first. */
  table: Standing[];
  /** `points[a][b]` is what entry `a` took from entry `b` in a duel on average, out of 6. */
  points: (number | null)[][];
}

/** For each kind of request, what is sent and what comes back. */
export interface Requests extends GradeRequests {
  /**
   * Runs a script, for at most so many `operations`. With `replays: false` it records and draws nothing that the
   * command would not.
   */
  run: { request: Script & { replays?: boolean; operations?: number }; reply: { outcome: Outcome } };
  /** Plays the script's bots and the classics, each against each. Errors come as events, and leave no standings. */
  fight: { request: Script & { rounds?: number }; reply: Standings | null };
  /** The typical duel of two entries in the latest fight. There is none if the worker has been stopped since. */
  duel: { request: { entries: [number, number]; language: Language }; reply: Replay | null };
  /**
   * Runs an entry at the prompt, or a command such as `:help`, `:undo` or `:reset`. An `unfinished` entry has not run,
   * and is to be sent again with its next line. One that fails changes nothing.
   */
  enter: { request: Script; reply: { outcome: Outcome | "unfinished"; names: string[] } };

  analyse: { request: Document; reply: { highlights: Highlight[]; diagnostics: Diagnostic[] } };
  /** The items are in the order to show them, and replace the text between `from` and the offset. */
  complete: { request: Document & { offset: number }; reply: { from: number; items: Completion[] } };
  hover: { request: Document & { offset: number }; reply: Hover | null };
  /** A script with syntax errors is not formatted. */
  format: { request: Document; reply: { formatted: string | null; diagnostics: Diagnostic[] } };
  /** The whole reference. The last chapter has the diagnostics. */
  reference: { request: { language: Language }; reply: { title: string; entries: Entry[] }[] };
  /** The entries that match some words, the best first. */
  search: { request: { query: string; language: Language }; reply: Entry[] };
  /** The markup and the style of the element that `new Player(root)` takes. */
  player: { request: { language: Language }; reply: string };
}

export type Kind = keyof Requests;
export type Request<K extends Kind> = Requests[K]["request"];
export type Reply<K extends Kind> = Requests[K]["reply"];

/** A worker gets the module first, and then one request at a time. */
export type ToWorker = { module: WebAssembly.Module } | { kind: Kind; request: unknown };

/** A worker that is `spent` is to be replaced: it has crashed, or holds much memory that it cannot give back. */
export type FromWorker = { events: Event[] } | { reply: unknown; spent: boolean } | { crash: string };
