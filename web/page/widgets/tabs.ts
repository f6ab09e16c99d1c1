// Tabs, which the arrow keys move between.

import { div, h, uniqueId } from "../dom.ts";

export class Tabs {
  /** The row of tabs, to which more controls may be appended. */
  readonly bar: HTMLElement;
  readonly element: HTMLElement;
  readonly #tabs = new Map<HTMLElement, HTMLButtonElement>();

  constructor(name: string, panels: [words: string, panel: HTMLElement][]) {
    for (const [words, panel] of panels) {
      const tab = h("button", { type: "button", role: "tab", id: uniqueId(), onclick: () => this.show(panel) }, words);
      Object.assign(panel, { role: "tabpanel", id: uniqueId() });
      panel.setAttribute("aria-labelledby", tab.id);
      tab.setAttribute("aria-controls", panel.id);
      this.#tabs.set(panel, tab);
    }
    const list = h("div", { role: "tablist", ariaLabel: name }, ...this.#tabs.values());
    list.onkeydown = (event) => this.#pressKey(event);
    this.bar = div("tab-bar", list);
    this.element = div("tabs", this.bar, ...this.#tabs.keys());
    this.show(panels[0]?.[1]);
  }

  show(shown: HTMLElement | undefined): void {
    for (const [panel, tab] of this.#tabs) {
      panel.hidden = panel !== shown;
      tab.ariaSelected = String(panel === shown);
      tab.tabIndex = panel === shown ? 0 : -1;
    }
  }

  #pressKey(event: KeyboardEvent): void {
    const tabs = [...this.#tabs.values()];
    const at = tabs.findIndex((tab) => tab === event.target);
    const wanted = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    tabs.at(wanted)?.focus();
    tabs.at(wanted)?.click();
  }
}
