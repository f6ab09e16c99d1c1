// A place for markup that kata wrote for a page of its own, where neither page's styles reach the other.

import kataStyle from "../../../src/picture/style.css";
import { h } from "../dom.ts";

/** `style` comes last, so it wins over the markup's own. */
export function embed(host: HTMLElement, nodes: Iterable<Node>, style: string): ShadowRoot {
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  root.replaceChildren(h("style", {}, kataStyle), ...nodes, h("style", {}, style));
  // The page has a first-level heading already.
  for (const heading of root.querySelectorAll("h1")) heading.ariaLevel = "2";
  return root;
}
