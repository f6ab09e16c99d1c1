// Short messages at the foot of the page, one at a time.

import { div, fill, h } from "../dom.ts";
import { paragraph } from "../words/prose.ts";
import { say } from "../words/say.ts";
import { button } from "./controls.ts";

/** How long a notice stays if it only confirms something, in milliseconds. */
const BRIEF = 6000;

export const notices = h("div", { className: "notices", ariaLive: "polite" });

export const clearNotice = () => fill(notices);

/** Stays until it is dismissed or replaced. */
export function warn(words: string, undo?: () => void): HTMLElement {
  const undoing = () => {
    clearNotice();
    undo?.();
  };
  const dismiss = button(say("web_close"), clearNotice, { icon: "close", kind: "quiet bare" });
  const notice = div("notice", paragraph(words), undo && button(say("web_undo"), undoing), dismiss);
  fill(notices, notice);
  return notice;
}

export function inform(words: string): void {
  const notice = warn(words);
  setTimeout(() => notice.remove(), BRIEF);
}
