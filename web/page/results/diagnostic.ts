// A diagnostic as a card, which leads to its line and to the help on its code.

import type { Diagnostic } from "../../worker/protocol.ts";
import { div, h, listing, span } from "../dom.ts";
import { nameOfFix } from "../editor/analysis.ts";
import type { Editor } from "../editor/editor.ts";
import { help } from "../help.ts";
import { button } from "../widgets/controls.ts";
import { icon } from "../widgets/icons.ts";
import { inform } from "../widgets/notices.ts";
import { paragraph } from "../words/prose.ts";
import { say } from "../words/say.ts";

/** What the command prints between the message and the help: the script's lines with their labels, and then notes. */
function details({ rendered, help }: Diagnostic): { excerpt: string; notes: string } {
  const helpStart = help ? rendered.lastIndexOf(help.slice(0, 20).replace(/\n.*/s, "")) : -1;
  const withoutHelp = helpStart < 0 ? rendered : rendered.slice(0, rendered.lastIndexOf("\n", helpStart) + 1);
  const body = withoutHelp.replace(/^.*\n +[×⚠] .*\n( {2}│.*\n)*/, "");
  const excerpt = /^[^]*\n *╰─+\n/.exec(body)?.[0] ?? "";
  return { excerpt: excerpt.trimEnd(), notes: body.slice(excerpt.length).replace(/^ {2}/gm, "").trimEnd() };
}

/** Without an editor, the diagnostic is about some other text. */
export function diagnosticCard(diagnostic: Diagnostic, editor?: Editor): HTMLElement {
  const { severity, code, message, place, fix } = diagnostic;
  const actions = div("actions");
  if (editor && place) {
    actions.append(button(say("web_go_to_line", { line: String(place.line) }), () => editor.reveal(place)));
  }
  if (editor && place && fix !== null) {
    const makeFix = editor.prepareFix(place, fix);
    const apply = button(nameOfFix(fix), () => {
      if (!makeFix()) inform(say("web_fix_outdated"));
      apply.remove();
    });
    actions.append(apply);
  }
  const topic = /`kata help ([^`]+)`/.exec(diagnostic.help ?? "")?.[1];
  if (topic) actions.append(button(say("web_help_on", { topic }), () => help.open(topic)));
  actions.append(button(code, () => help.open(code), { kind: "link" }));
  const { excerpt, notes } = details(diagnostic);
  const lines = listing(excerpt);
  if (editor && place) {
    lines.classList.add("leads");
    // Someone who has selected part of it wants to copy that.
    lines.onclick = () => {
      if (getSelection()?.isCollapsed) editor.reveal(place);
    };
  }
  return h(
    "article",
    { className: `diagnostic ${severity}` },
    div(
      "heading",
      icon("alert"),
      span("unseen", say(severity === "error" ? "web_error" : "web_warning")),
      paragraph(message),
    ),
    excerpt && lines,
    notes && h("pre", { className: "printed" }, notes),
    diagnostic.help && paragraph(diagnostic.help, "advice"),
    actions,
  );
}
