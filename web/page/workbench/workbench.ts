// The half of the page in which the user writes: an editor on a folder of files, with its toolbar.

import type { TextFile } from "../../worker/protocol.ts";
import { type Child, div, fill, h, span, uniqueId } from "../dom.ts";
import { fits } from "../editor/basics.ts";
import { Editor } from "../editor/editor.ts";
import { kata } from "../engine.ts";
import { extensionOf, fileName, type Folder } from "../keep/folder.ts";
import type { SharedFile } from "../keep/link.ts";
import { watchOtherTabs } from "../keep/storage.ts";
import { button } from "../widgets/controls.ts";
import { inform, warn } from "../widgets/notices.ts";
import { language, say } from "../words/say.ts";
import { Activity, wordFailure } from "./activity.ts";
import { openShareDialog } from "./share.ts";

export interface Setup {
  folder: Folder;
  /** The file to open if no other has been. It must be among the folder's starters. */
  first: string;
  /** The extensions of the files that can be edited here, the usual one first. */
  extensions: string[];
  /** Whether the folder also takes files for `load`. */
  loadsData?: boolean;
  /** Where a shared link leads. */
  place: string[];
  /** The words on the main button. */
  verb: string;
  run(): void;
  interrupt(): void;
  /** Called once another file is in the editor. */
  opened(): void;
  signal: AbortSignal;
}

/** What a job adds above the toolbar, in it, beside the file's name, and below the editor. */
interface Layout {
  above?: Child;
  tool?: Child;
  /** Without these there is only one file, whose name is not shown. */
  fileTools?: Child[];
  below?: Child;
}

const MODIFIER = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";

export class Workbench {
  readonly setup: Setup;
  readonly activity: Activity;
  readonly editor: Editor;
  readonly #keys = h("p", { className: "keys", id: uniqueId() }, say("web_keys", { modifier: MODIFIER }));
  readonly #nameField = h("input", { className: "file-name", ariaLabel: say("web_file_name"), spellcheck: false });
  readonly #formatButton = button(say("web_format"), () => void this.format(), {
    icon: "format",
    kind: "quiet compact",
  });
  readonly #otherFiles = span("other-files");
  #name = "";

  constructor(setup: Setup) {
    const { folder, signal } = (this.setup = setup);
    this.activity = new Activity(
      setup.verb,
      () => setup.run(),
      () => setup.interrupt(),
    );
    this.editor = new Editor({
      imports: () => folder.files((name) => name !== this.#name && extensionOf(name) === ".kata"),
      edited: (text) => folder.write(this.#name, text),
      keysId: this.#keys.id,
    });
    this.#nameField.onchange = () => this.#rename(this.#nameField.value);
    watchOtherTabs(() => this.refresh(), signal);
    // A reload is to show this tab's file, whatever another tab has opened since.
    addEventListener("pagehide", () => folder.lastOpen.set(this.#name), { signal });
    signal.addEventListener("abort", () => this.editor.destroy());
    this.#load(this.#existing(folder.lastOpen.get()));
  }

  get name(): string {
    return this.#name;
  }

  /** Whether the text is still one that came with the page. */
  get isUntouched(): boolean {
    return !this.setup.folder.isStored(this.#name);
  }

  canEdit(name: string): boolean {
    return this.setup.extensions.includes(extensionOf(name));
  }

  layOut({ above, tool, fileTools, below }: Layout): HTMLElement {
    const { runButton, stopButton, status } = this.activity;
    const share = () => openShareDialog(this.setup.place, { name: this.#name, text: this.editor.text });
    const shareButton = button(say("web_share"), share, { icon: "share", kind: "quiet compact" });
    return h(
      "section",
      { className: "pane workbench", ariaLabel: say("web_your_code") },
      above,
      div("toolbar", runButton, stopButton, div("tools", tool, this.#formatButton, shareButton)),
      fileTools && div("file-bar", this.#nameField, div("tools", ...fileTools), this.#otherFiles),
      this.editor.element,
      below,
      div("status-bar", status, this.#keys),
    );
  }

  open(name: string): void {
    this.activity.stop();
    this.activity.status.textContent = "";
    this.#load(name);
    this.setup.folder.lastOpen.set(name);
    this.setup.opened();
  }

  /** Opens a text that has come from elsewhere, beside the user's own files. */
  receive({ name, text }: SharedFile): void {
    if (!fits(text.length)) return;
    const { folder, extensions } = this.setup;
    this.open(folder.add(fileName(name ?? say("web_name_shared"), extensions, extensions[0] ?? ""), text));
  }

  /** A file that has a starter goes back to that. Returns what undoes it. */
  delete(name: string): () => void {
    const { folder } = this.setup;
    const text = folder.read(name) ?? "";
    folder.remove(name);
    if (name === this.#name) this.open(this.#existing(name));
    this.refresh();
    return () => {
      const restored = folder.isStored(name) ? folder.add(name, text) : name;
      folder.write(restored, text);
      if (this.canEdit(restored)) this.open(restored);
      this.refresh();
    };
  }

  /** Shows what the folder now has, which another tab may have changed. */
  refresh(): void {
    const { folder } = this.setup;
    if (!this.isUntouched) this.editor.replace(folder.read(this.#name) ?? "", "storage");
    const data = folder.names().filter((name) => !this.canEdit(name));
    fill(this.#otherFiles, ...data.map((name) => span("chip", name)));
  }

  /** All the files that a script here may load or import, itself included. */
  files(): TextFile[] {
    const others = this.setup.folder.files((name) => name !== this.#name);
    return [...others, { name: this.#name, text: this.editor.text }];
  }

  async format(): Promise<void> {
    if (this.#formatButton.hidden) return;
    const source = this.editor.text;
    const reply = await kata.request("format", { source, language: language() }).catch(wordFailure);
    if (typeof reply === "string" || this.editor.text !== source) return;
    if (reply.formatted === null) inform(say("web_cannot_format", { line: reply.diagnostics[0]?.place?.line ?? 1 }));
    else if (reply.formatted === source) inform(say("web_already_formatted"));
    else this.editor.replace(reply.formatted, "user");
  }

  #existing(name: string | undefined): string {
    const { folder, first } = this.setup;
    return name !== undefined && this.canEdit(name) && folder.read(name) !== undefined ? name : first;
  }

  #load(name: string): void {
    this.#nameField.value = this.#name = name;
    this.#formatButton.hidden = extensionOf(name) !== ".kata";
    this.editor.open(name, this.setup.folder.read(name) ?? "");
    this.refresh();
  }

  #rename(words: string): void {
    const { folder, extensions } = this.setup;
    const name = words.trim() ? fileName(words, extensions, extensionOf(this.#name)) : this.#name;
    this.#nameField.value = this.#name;
    if (name === this.#name) return;
    if (folder.read(name) !== undefined) return void warn(say("web_name_taken", { name }));
    folder.write(name, this.editor.text);
    folder.remove(this.#name);
    if (extensionOf(name) !== extensionOf(this.#name)) return this.open(name);
    // The editor stays as it is, with its history of edits.
    this.#nameField.value = this.#name = name;
    folder.lastOpen.set(name);
  }
}
