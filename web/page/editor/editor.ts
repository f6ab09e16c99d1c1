// The code editor, for kata, JavaScript or Python by the name of the file in it.

import { closeCompletion } from "@codemirror/autocomplete";
import { isolateHistory } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import { Annotation, ChangeSet, EditorState, type Extension, Text } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import type { Range, TextFile } from "../../worker/protocol.ts";
import { div } from "../dom.ts";
import { extensionOf } from "../keep/folder.ts";
import { language, say } from "../words/say.ts";
import { analysis, type Documents } from "./analysis.ts";
import { assistance } from "./assistance.ts";
import { basics } from "./basics.ts";
import { kataSyntax } from "./kata-syntax.ts";

/** A script with more characters than this still runs, but is not analysed as it is typed. */
const LONGEST_ANALYSED = 100_000;

/** Marks a change that came from storage, and so need not go back there. */
const stored = Annotation.define<true>();

interface Owner {
  /** The scripts that the text may import. */
  imports(): TextFile[];
  edited(text: string): void;
  /** The id of the element that explains the editor's keys. */
  keysId: string;
}

export class Editor {
  readonly element = div("editor");
  readonly #view = new EditorView({ parent: this.element });
  readonly #owner: Owner;
  #snapshot = Text.empty;
  /** The edits since `snapshot`, through which the places in a run's diagnostics are followed. */
  #sinceSnapshot = ChangeSet.empty(0).desc;

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  get wordAtCursor(): string {
    const { state } = this.#view;
    const word = state.wordAt(state.selection.main.head);
    return word ? state.sliceDoc(word.from, word.to) : "";
  }

  open(name: string, text: string): void {
    const attributes = { "aria-label": say("web_editor"), "aria-describedby": this.#owner.keysId, tabindex: "0" };
    const extensions = [
      basics(),
      this.#support(extensionOf(name)),
      EditorView.contentAttributes.of(attributes),
      EditorView.updateListener.of((update) => this.#update(update)),
    ];
    this.#view.setState(EditorState.create({ doc: text, extensions }));
    this.#view.scrollDOM.scrollTo(0, 0);
    this.snapshot();
  }

  /** The text for a run. Later ranges refer to this text, however it has been edited since. */
  snapshot(): string {
    closeCompletion(this.#view);
    this.#snapshot = this.#view.state.doc;
    this.#sinceSnapshot = ChangeSet.empty(this.#snapshot.length).desc;
    return this.text;
  }

  reveal(range: Range): void {
    const { from, to } = this.#follow(range);
    this.#view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.focus();
  }

  /** Gives what makes the fix. That returns false, and changes nothing, if the user has rewritten the place since. */
  prepareFix(range: Range, insert: string): () => boolean {
    const snapshot = this.#snapshot;
    return () => {
      const { from, to } = this.#follow(range);
      const isIntact =
        snapshot === this.#snapshot &&
        this.#sinceSnapshot.touchesRange(range.from, range.to) !== "cover" &&
        this.#view.state.sliceDoc(from, to) === snapshot.sliceString(range.from, range.to);
      if (!isIntact) return false;
      const selection = { anchor: from, head: from + insert.length };
      this.#view.dispatch({ changes: { from, to, insert }, selection, scrollIntoView: true });
      this.focus();
      return true;
    };
  }

  /** Changes only the stretch that differs, so that the cursor stays. Undo brings the old text back. */
  replace(text: string, origin: "user" | "storage"): void {
    const old = this.text;
    if (text === old) return;
    const shorter = Math.min(old.length, text.length);
    let [from, tail] = [0, 0];
    while (from < shorter && old[from] === text[from]) from++;
    while (from + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.#view.dispatch({
      changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) },
      annotations: [isolateHistory.of("full"), ...(origin === "storage" ? [stored.of(true)] : [])],
    });
  }

  /** Scrolls only the editor, and never the page. */
  scrollToEnd(): void {
    const { scrollDOM } = this.#view;
    requestAnimationFrame(() => (scrollDOM.scrollTop = scrollDOM.scrollHeight));
  }

  focus(): void {
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }

  /** What has been typed just before or after the range is not part of it. */
  #follow({ from, to }: Range): Range {
    const edits = this.#sinceSnapshot;
    const end = edits.mapPos(Math.min(to, edits.length), -1);
    return { from: Math.min(edits.mapPos(Math.min(from, edits.length), 1), end), to: end };
  }

  #update({ docChanged, changes, transactions }: ViewUpdate): void {
    if (!docChanged) return;
    this.#sinceSnapshot = this.#sinceSnapshot.composeDesc(changes.desc);
    if (!transactions.every((each) => each.annotation(stored))) this.#owner.edited(this.text);
  }

  #support(extension: string): Extension {
    if (extension === ".py") return [python(), indentUnit.of("    ")];
    if (extension === ".js") return javascript();
    const documents: Documents = ({ doc }) =>
      doc.length > LONGEST_ANALYSED
        ? undefined
        : { source: doc.toString(), files: this.#owner.imports(), language: language() };
    return [kataSyntax, analysis(documents), assistance(documents)];
  }
}
