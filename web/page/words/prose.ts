// The little Markdown that kata's own texts use: paragraphs, headings, lists, tables and code.

import { type Child, div, h, listing } from "../dom.ts";

/** Text in which backticks enclose code. */
export function inline(text: string): Child[] {
  return text.split(/`([^`]+)`/).map((piece, index) => (index % 2 ? h("code", {}, piece) : piece));
}

export const paragraph = (text: string, className = "") => h("p", { className }, ...inline(text));

export function prose(markdown: string): HTMLElement {
  const pieces = markdown.split(/^```.*\n([^]*?)\n```$/m);
  const blocks = (text: string) => text.split(/\n\s*\n/).flatMap((each) => (each.trim() ? block(each.trim()) : []));
  return div("prose", ...pieces.flatMap((piece, index) => (index % 2 ? listing(piece) : blocks(piece))));
}

function block(text: string): HTMLElement {
  if (text.startsWith("#")) return h("h2", {}, ...inline(text.replace(/^#+ /, "")));
  if (text.startsWith("|")) return table(text.split("\n"));
  if (!text.startsWith("- ")) return paragraph(text);
  return h(
    "ul",
    {},
    ...text
      .slice(2)
      .split("\n- ")
      .map((item) => h("li", {}, ...inline(item))),
  );
}

function table([header = "", , ...body]: string[]): HTMLElement {
  const row = (line: string, tag: "th" | "td") =>
    h(
      "tr",
      {},
      ...line
        .split("|")
        .slice(1, -1)
        .map((cell) => h(tag, {}, ...inline(cell.trim()))),
    );
  const rows = body.map((line) => row(line, "td"));
  return div("scrolls", h("table", {}, h("thead", {}, row(header, "th")), h("tbody", {}, ...rows)));
}
