// Tab indents only once the user is writing, so it passes through the editor on its way round the page.

import {
  acceptCompletion,
  completionStatus,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { indentLess, indentMore } from "@codemirror/commands";
import type { Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

function completeOrIndent(view: EditorView): boolean {
  if (completionStatus(view.state) !== "active") return indentMore(view);
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  acceptCompletion(view);
  return true;
}

export function tabKey(): Extension {
  let isWriting = false;
  return [
    EditorView.domEventObservers({
      mousedown: () => void (isWriting = true),
      blur: () => void (isWriting = false),
      keydown({ key }) {
        if (key === "Escape") isWriting = false;
        else if (key === "Enter" || key === "Backspace" || key.length === 1) isWriting = true;
      },
    }),
    keymap.of([
      {
        key: "Tab",
        run: (view) => isWriting && completeOrIndent(view),
        shift: (view) => isWriting && indentLess(view),
      },
    ]),
  ];
}
