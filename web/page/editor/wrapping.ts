// A line that is too long goes on below its own indentation, so that the shape of the code survives a narrow screen.

import type { Extension } from "@codemirror/state";
import { Decoration, EditorView, MatchDecorator, ViewPlugin, type ViewUpdate } from "@codemirror/view";

const indentation = new MatchDecorator({
  regexp: /^ {1,24}/g,
  decorate(add, from, to) {
    add(from, from, Decoration.line({ attributes: { style: `--indentation: ${to - from}ch` } }));
  },
});

const hanging = ViewPlugin.define(
  (view) => ({
    lines: indentation.createDeco(view),
    update(update: ViewUpdate) {
      if (update.docChanged || update.viewportChanged) this.lines = indentation.createDeco(view);
    },
  }),
  { decorations: ({ lines }) => lines },
);

export const wrapping: Extension = [EditorView.lineWrapping, hanging];
