// What the editor must know of kata at once: strings, comments and brackets. `analysis.ts` colours the words.

import { StreamLanguage, type StringStream } from "@codemirror/language";

/** The brackets and quotes that are open, outermost first. */
type Openers = string[];

const QUOTE = /^("""|'''|"|')/;

function token(stream: StringStream, open: Openers): string | null {
  if (stream.sol()) closeShortStrings(open);
  const innermost = open.at(-1) ?? "";
  if (QUOTE.test(innermost)) return stringContents(stream, open, innermost);
  if (stream.match(/^#.*/)) return "comment";
  if (stream.match(/^\d\w*/)) return "number";
  if (stream.match(/^([\p{L}\w]+|\s+)/u)) return null;
  if (stream.match(QUOTE)) {
    open.push(stream.current());
    return "string";
  }
  const mark = stream.next() ?? "";
  if ("([{".includes(mark)) open.push(mark);
  else if (")]}".includes(mark)) open.pop();
  return null;
}

/** A string in one pair of quotes ends with its line. */
function closeShortStrings(open: Openers): void {
  const first = open.findIndex((opener) => opener === '"' || opener === "'");
  if (first >= 0) open.length = first;
}

function stringContents(stream: StringStream, open: Openers, quote: string): string | null {
  const isRaw = quote.startsWith("'");
  if (stream.match(quote)) open.pop();
  else if (!isRaw && stream.eat("{")) {
    open.push("{");
    return null;
  } else if (!stream.match(isRaw ? /^[^']+/ : /^(\\.|[^"{\\])+/)) stream.next();
  return "string";
}

export const kataSyntax = StreamLanguage.define<Openers>({
  name: "kata",
  startState: () => [],
  copyState: (open) => [...open],
  token,
  indent(open, line, { unit }) {
    if (open.some((opener) => QUOTE.test(opener))) return null;
    return unit * Math.max(0, open.length - (/^\s*[)\]}]/.test(line) ? 1 : 0));
  },
  languageData: {
    commentTokens: { line: "#" },
    closeBrackets: { brackets: ["(", "[", "{", '"', '"""'] },
    indentOnInput: /^\s*[)\]}]$/,
  },
});
