// Making elements. A string is always text, never markup.

export type Child = Node | string | false | null | undefined;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], "style">> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
}

/** Replaces an element's children, and leaves out those that are absent. */
export function fill(parent: ParentNode, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export const div = (className: string, ...children: Child[]) => h("div", { className }, ...children);

export const span = (className: string, ...children: Child[]) => h("span", { className }, ...children);

/** Text of fixed width, which scrolls sideways instead of wrapping. */
export const listing = (text: string) => h("pre", { className: "listing" }, text);

/** Parses markup that kata itself has written, with users' text escaped. No script in it runs. */
export const parseMarkup = (markup: string) => new DOMParser().parseFromString(markup, "text/html");

/** Whether the panes are stacked, as on a phone. `styles/layout.css` has the same width. */
export const isStacked = () => matchMedia("(width < 52rem)").matches;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

let ids = 0;

export const uniqueId = () => `id-${++ids}`;
