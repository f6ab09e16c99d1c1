// Modal dialogs, which exist only while they are open.

import { type Child, div, h } from "../dom.ts";
import { say } from "../words/say.ts";
import { button } from "./controls.ts";

export function openDialog(title: string, className: string, ...children: Child[]): HTMLDialogElement {
  const close = button(say("web_close"), () => dialog.close(), { icon: "close", kind: "quiet bare" });
  const header = h("header", {}, h("h2", {}, title), close);
  const dialog = h("dialog", { className, ariaLabel: title }, header, div("dialog-body", ...children));
  dialog.onclose = () => dialog.remove();
  // The children cover all of the dialog, so only the backdrop is the dialog itself.
  dialog.onmousedown = ({ target }) => {
    if (target === dialog) dialog.close();
  };
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
