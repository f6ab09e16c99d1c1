// The dialog that lists a folder's files.

import { div, fill, h, span } from "../dom.ts";
import { extensionOf } from "../keep/folder.ts";
import { button, download } from "../widgets/controls.ts";
import { openDialog } from "../widgets/dialog.ts";
import { icon } from "../widgets/icons.ts";
import { paragraph } from "../words/prose.ts";
import { say } from "../words/say.ts";
import { acceptedExtensions, takeFiles } from "./uploads.ts";
import type { Workbench } from "./workbench.ts";

export function filesButton(bench: Workbench): HTMLElement {
  return button(say("web_files"), () => openFiles(bench), { icon: "files", kind: "quiet" });
}

function openFiles(bench: Workbench): void {
  const { folder } = bench.setup;
  const list = h("ul", { className: "file-list" });

  function edit(open: () => void): void {
    dialog.close();
    open();
    bench.editor.focus();
  }

  function remove(name: string, item: HTMLElement): void {
    const restore = bench.delete(name);
    const undo = button(say("web_undo"), () => {
      restore();
      showList();
      create.focus();
    });
    fill(item, span("entry muted", say("web_deleted", { name })), undo);
    undo.focus();
  }

  function row(name: string): HTMLElement {
    const text = folder.read(name) ?? "";
    const words = [icon("file"), h("b", {}, name), span("muted", /\S.{0,80}/.exec(text)?.[0])];
    const ariaCurrent = String(name === bench.name);
    const entry = bench.canEdit(name)
      ? h("button", { className: "entry", ariaCurrent, onclick: () => edit(() => bench.open(name)) }, ...words)
      : span("entry", ...words);
    const item: HTMLElement = h(
      "li",
      {},
      entry,
      button(say("web_download_file", { name }), () => download(name, text), { icon: "download", kind: "quiet bare" }),
      folder.isStored(name) &&
        button(say("web_delete_file", { name }), () => remove(name, item), { icon: "remove", kind: "quiet bare" }),
    );
    return item;
  }

  function showList(): void {
    fill(list, ...[...new Set([bench.name, ...folder.names()])].map(row));
  }

  const kinds = acceptedExtensions(bench);
  const picker = h("input", { type: "file", multiple: true, accept: kinds.join(), hidden: true });
  picker.onchange = () => edit(() => void takeFiles(bench, picker.files ?? []));
  const blank = { name: say("web_name_new") + extensionOf(bench.name), text: "" };
  const create = button(say("web_new_file"), () => edit(() => bench.receive(blank)), { icon: "add", kind: "primary" });
  const pick = button(say("web_pick_files"), () => picker.click(), { icon: "upload" });
  const about = paragraph(say("web_files_about", { kinds: kinds.join(", ") }), "muted");
  showList();
  const dialog = openDialog(say("web_files"), "files", div("actions", create, pick, picker), list, about);
  create.focus();
}
