// Errors as Node would show them, whichever engine made them.

import { format } from "node-inspect-extracted";
import { headline } from "../../../../adapters/solutions/javascript/portable/session.cjs";
import { FILE } from "./node.ts";

/** As many as Node keeps. */
const MAX_FRAMES = 10;
/** A frame in the solution, as Chromium writes it and as Firefox and Safari do. */
const FRAME = new RegExp(String.raw`^(?:\s+at (?:(.*) \()?|(.*)@)${FILE}:(\d+:\d+)\)?$`, "gm");

/** Where in the source acorn found a mistake, for the errors that `syntaxError` has made. */
const places = new WeakMap<object, string>();

/** The error that Node has for the mistake which acorn found. The browser's own message has no line, but is Node's. */
export function syntaxError(found: SyntaxError, source: string, isModule: boolean): SyntaxError {
  const { line, column } = (found as SyntaxError & { loc: { line: number; column: number } }).loc;
  const error = new SyntaxError(
    (isModule ? undefined : browsersMessage(source)) ?? found.message.replace(/ \(.*\)$/, ""),
  );
  places.set(error, `${FILE}:${line}\n${source.split(/\r\n?|\n/)[line - 1] ?? ""}\n${" ".repeat(column)}^\n\n`);
  return error;
}

function browsersMessage(source: string): string | undefined {
  try {
    // Nothing after the `throw` runs, and all of it is parsed.
    (0, eval)(`throw undefined;${source}`);
  } catch (error) {
    if (error instanceof SyntaxError && !/\breturn\b/.test(error.message)) return error.message;
  }
  return undefined;
}

/** The error's stack, with only the solution's frames. */
export function stackOf(error: unknown): string {
  if (!(error instanceof Error)) return "";
  const frames = [...String(error.stack).matchAll(FRAME)]
    .slice(0, MAX_FRAMES)
    .map(([, inChromium, elsewhere, place = ""]) => {
      const name = (inChromium ?? elsewhere ?? "").replace(/^eval$|^.*[</].*$/, "");
      return name ? `\n    at ${name} (${FILE}:${place})` : `\n    at ${FILE}:${place}`;
    });
  return [places.get(error), headline(error), ...frames].join("");
}

/** What a program writes to standard error when nothing catches this. */
export function crashReport(error: unknown): string {
  return `${stackOf(error) || format(error)}\n`;
}
