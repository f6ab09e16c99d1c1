// Someone who copies a block key by key also types its last line, which the editor has already added.

import { getIndentation } from "@codemirror/language";
import { countColumn } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

/** A closing bracket that is typed on a blank line steps over the same one on the next, if that closes this block. */
export const closers = EditorView.inputHandler.of((view, from, to, typed) => {
  const { state } = view;
  const line = state.doc.lineAt(from);
  if (!/^[)\]}]$/.test(typed) || from !== to || line.text.trim() || line.number === state.doc.lines) return false;
  const next = state.doc.line(line.number + 1);
  const offset = next.text.search(/\S/);
  if (next.text[offset] !== typed) return false;
  // The closer of an outer block is indented less than one for this block would be.
  if (countColumn(next.text, state.tabSize, offset) !== getIndentation(state, next.from)) return false;
  view.dispatch({
    changes: { from: line.from, to: next.from },
    selection: { anchor: line.from + offset + 1 },
    scrollIntoView: true,
    userEvent: "input.type",
  });
  return true;
});
