// Buttons and fields.

import { h, span } from "../dom.ts";
import { icon, type IconName } from "./icons.ts";

interface Look {
  icon?: IconName;
  /** `compact` hides the words where there is little room, and `bare` always. They remain the button's name. */
  kind?: "primary" | "quiet" | "quiet compact" | "quiet bare" | "link";
}

export function button(words: string, onclick: () => void, look: Look = {}): HTMLButtonElement {
  const className = `button ${look.kind ?? ""}`;
  const title = /compact|bare/.test(className) ? words : "";
  return h("button", { type: "button", className, title, onclick }, look.icon && icon(look.icon), span("words", words));
}

export function select(
  name: string,
  options: [value: string, words: string][],
  value: string,
  choose: (value: string) => void,
): HTMLSelectElement {
  const element = h("select", { ariaLabel: name }, ...options.map(([each, words]) => new Option(words, each)));
  element.value = value;
  element.onchange = () => choose(element.value);
  return element;
}

export function field(words: string, control: HTMLElement): HTMLElement {
  return h("label", { className: "field" }, span("field-name", words), control);
}

/** Offers something as a file. It is never given a type that a browser would display. */
export function download(name: string, ...contents: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(contents, { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
