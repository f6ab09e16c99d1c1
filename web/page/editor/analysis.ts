// Colours and diagnostics from kata's compiler, as the user types.

import { type Diagnostic as Lint, linter, lintGutter } from "@codemirror/lint";
import { type EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin } from "@codemirror/view";
import type { Diagnostic, Document, Highlight, Reply } from "../../worker/protocol.ts";
import { div } from "../dom.ts";
import { kata } from "../engine.ts";
import { paragraph } from "../words/prose.ts";
import { say } from "../words/say.ts";

/** Gives the document for kata to look at, or nothing if it is too long to be looked at after each key. */
export type Documents = (state: EditorState) => Document | undefined;

/** Underlines wait for a pause in typing of so many milliseconds, because half a statement is always wrong. */
const PAUSE = 600;

const NOTHING: Reply<"analyse"> = { highlights: [], diagnostics: [] };

const setColours = StateEffect.define<Highlight[]>();

const colours = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes }) {
    const highlights = effects.find((effect) => effect.is(setColours))?.value;
    return highlights ? Decoration.set(highlights.filter(isWord).map(colour)) : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

const isWord = (highlight: Highlight) => !["comment", "string", "number", "operator"].includes(highlight.class);

function colour({ from, to, class: name, builtin }: Highlight) {
  return Decoration.mark({ class: `code-${name}${builtin ? " code-builtin" : ""}` }).range(from, to);
}

function lint({ place, severity, message, help, fix }: Diagnostic): Lint {
  const apply = (view: EditorView, from: number, to: number) => {
    view.dispatch({ changes: { from, to, insert: fix ?? "" } });
    view.focus();
  };
  return {
    from: place?.from ?? 0,
    to: place?.to ?? 0,
    severity,
    message,
    renderMessage: () => div("lint", paragraph(message), help && paragraph(help, "muted")),
    actions: fix === null ? [] : [{ name: nameOfFix(fix), apply }],
  };
}

export function nameOfFix(fix: string): string {
  return fix.trim() && fix.length <= 24 ? say("web_fix_with", { text: fix.trim() }) : say("web_fix");
}

export function analysis(documents: Documents): Extension {
  let latest: { state: EditorState; reply: Promise<Reply<"analyse">> } | undefined;

  function analyse(state: EditorState): Promise<Reply<"analyse">> {
    if (latest?.state.doc !== state.doc) {
      const document = documents(state);
      latest = {
        state,
        reply: document ? kata.request("analyse", document).catch(() => NOTHING) : Promise.resolve(NOTHING),
      };
    }
    return latest.reply;
  }

  const colouring = ViewPlugin.define((view) => {
    let status: "idle" | "busy" | "gone" = "idle";
    /** One request is under way at a time, so fast typing builds no queue. */
    async function refresh(): Promise<void> {
      if (status !== "idle") return;
      status = "busy";
      const { state } = view;
      const { highlights } = await analyse(state);
      if ((status as string) === "gone") return;
      status = "idle";
      if (view.state.doc === state.doc) view.dispatch({ effects: setColours.of(highlights) });
      else await refresh();
    }
    void refresh();
    return {
      update({ docChanged }) {
        if (docChanged) void refresh();
      },
      destroy() {
        status = "gone";
      },
    };
  });

  const lints = async ({ state }: EditorView) => (await analyse(state)).diagnostics.map(lint);
  return [colours, colouring, linter(lints, { delay: PAUSE }), lintGutter()];
}
