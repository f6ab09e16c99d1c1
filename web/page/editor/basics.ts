// What the editor does in every language.

import { autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { lintKeymap } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { warn } from "../widgets/notices.ts";
import { type MessageId, say } from "../words/say.ts";
import { closers } from "./closers.ts";
import { tabKey } from "./tab-key.ts";
import { wrapping } from "./wrapping.ts";

/** The most characters that the editor holds. */
export const LONGEST_TEXT = 1_000_000;

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, class: "code-comment" },
  { tag: [tags.string, tags.regexp], class: "code-string" },
  { tag: tags.number, class: "code-number" },
  { tag: [tags.bool, tags.null], class: "code-constant" },
  { tag: tags.keyword, class: "code-keyword" },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))],
    class: "code-function",
  },
  { tag: tags.function(tags.propertyName), class: "code-method" },
  { tag: tags.className, class: "code-bot" },
]);

/** CodeMirror's own words. */
const PHRASES: Record<string, MessageId> = {
  Completions: "web_editor_completions",
  "Control character": "web_editor_control_character",
  Diagnostics: "web_editor_diagnostics",
  "No diagnostics": "web_editor_no_diagnostics",
  "Selection deleted": "web_editor_selection_deleted",
  "Go to line": "web_editor_go_to_line",
  go: "web_editor_go",
  close: "web_close",
  Find: "web_editor_find",
  Replace: "web_editor_replace",
  replace: "web_editor_replace",
  "replace all": "web_editor_replace_all",
  next: "web_editor_next",
  previous: "web_editor_previous",
  all: "web_editor_all",
  "match case": "web_editor_match_case",
  regexp: "web_editor_regexp",
  "by word": "web_editor_by_word",
  "current match": "web_editor_current_match",
  "on line": "web_editor_on_line",
  "replaced $ matches": "web_editor_replaced_matches",
  "replaced match on line $": "web_editor_replaced_match",
};

export function fits(length: number): boolean {
  if (length > LONGEST_TEXT) warn(say("web_text_too_long", { most: LONGEST_TEXT }));
  return length <= LONGEST_TEXT;
}

const lengthLimit = [
  EditorState.transactionFilter.of((change) => (!change.docChanged || fits(change.newDoc.length) ? change : [])),
  EditorView.domEventHandlers({
    // Merely splitting a huge paste into lines would hold up the page.
    paste: ({ clipboardData }) => !fits(clipboardData?.getData("text/plain").length ?? 0),
    // A dropped file is opened by the workbench, and not inserted here.
    drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
  }),
];

export function basics(): Extension {
  const phrases = Object.fromEntries(Object.entries(PHRASES).map(([phrase, id]) => [phrase, say(id)]));
  return [
    EditorState.phrases.of(phrases),
    wrapping,
    lengthLimit,
    lineNumbers(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    syntaxHighlighting(COLOURS),
    history(),
    indentOnInput(),
    bracketMatching(),
    closers,
    closeBrackets(),
    search({ top: true }),
    // Enter starts a new line unless the user has picked a completion.
    autocompletion({
      selectOnOpen: false,
      interactionDelay: 0,
      icons: false,
      optionClass: ({ type = "" }) => `code-${type}`,
    }),
    tabKey(),
    // Mod-Enter is left to the page, where it runs the script.
    keymap.of([...closeBracketsKeymap, ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter")]),
    keymap.of([...searchKeymap, ...historyKeymap, ...lintKeymap]),
  ];
}
