// The reference, in a column beside the work, with a search.

import type { Entry, TextFile } from "../worker/protocol.ts";
import { attachment } from "./bundled.ts";
import { type Child, div, fill, h, listing } from "./dom.ts";
import { isSite, kata } from "./engine.ts";
import { button, download } from "./widgets/controls.ts";
import { paragraph } from "./words/prose.ts";
import { language, type MessageId, say } from "./words/say.ts";

const KEYS: [keys: string, words: MessageId][] = [
  ["Ctrl+Enter", "web_key_run"],
  ["Ctrl+.", "web_key_stop"],
  ["Ctrl+Space", "web_key_complete"],
  ["Shift+Alt+F", "web_key_format"],
  ["Ctrl+Shift+M", "web_key_problems"],
  ["Ctrl+F", "web_key_find"],
  ["F1", "web_key_help"],
  ["Esc, Tab", "web_key_leave"],
];

/** A part that is filled only when it is first unfolded. */
function chapter(title: string, contents: () => Child[]): HTMLElement {
  const details = h("details", {}, h("summary", {}, title));
  details.addEventListener("toggle", () => details.append(div("", ...contents())), { once: true });
  return details;
}

function keys(): Child[] {
  const row = ([names, id]: [string, MessageId]) => h("tr", {}, h("td", {}, h("kbd", {}, names)), h("td", {}, say(id)));
  return [h("table", {}, ...KEYS.map(row)), paragraph(say("web_keys_on_mac"), "muted small")];
}

async function downloadLicences(): Promise<void> {
  const text = (await attachment("licences")).pipeThrough(new DecompressionStream("gzip"));
  download("licences.txt", await new Response(text).blob());
}

class Help {
  readonly element = h("aside", { className: "pane help", hidden: true });
  /** Set by the page's frame: opens an example in Play. */
  tryExample: (file: TextFile) => void = () => undefined;
  readonly #query = h("input", { type: "search", spellcheck: false, autocapitalize: "off" });
  readonly #found = div("reading");
  readonly #count = h("p", { className: "unseen", role: "status" });
  #opener: Element | null = null;

  constructor() {
    this.#query.oninput = () => void this.#search();
    this.element.onkeydown = ({ key }) => {
      if (key === "Escape") this.close();
    };
  }

  open(query = this.#query.value): void {
    const focused = document.activeElement?.shadowRoot?.activeElement ?? document.activeElement;
    if (!this.element.contains(focused)) this.#opener = focused;
    const close = button(say("web_close"), () => this.close(), { icon: "close", kind: "quiet bare" });
    Object.assign(this.#query, {
      value: query,
      placeholder: say("web_search_help"),
      ariaLabel: say("web_search_help"),
    });
    Object.assign(this.element, { hidden: false, ariaLabel: say("web_help") });
    fill(this.element, div("toolbar", this.#query, close), this.#count, this.#found);
    this.#query.focus();
    this.#query.select();
    void this.#search();
  }

  close(): void {
    const hadFocus = this.element.contains(document.activeElement);
    this.element.hidden = true;
    if (hadFocus && this.#opener instanceof HTMLElement) this.#opener.focus();
  }

  async #search(): Promise<void> {
    const typed = this.#query.value;
    const query = typed.trim().slice(0, 200);
    this.#found.ariaBusy = "true";
    const entries = query ? await kata.request("search", { query, language: language() }) : undefined;
    const parts = entries?.length ? entries.map((entry) => this.#entry(entry)) : await this.#contents();
    if (this.#query.value !== typed) return;
    fill(this.#found, entries?.length === 0 && paragraph(say("web_nothing_found", { query }), "muted"), ...parts);
    this.#count.textContent = entries ? say("web_entries_found", { count: entries.length }) : "";
    this.#found.ariaBusy = "false";
    this.#found.scrollTop = 0;
  }

  async #contents(): Promise<Child[]> {
    const chapters = await kata.request("reference", { language: language() });
    return [
      paragraph(say("web_about")),
      ...chapters.map(({ title, entries }) => chapter(title, () => entries.map((entry) => this.#entry(entry)))),
      chapter(say("web_keyboard"), keys),
      paragraph(say("web_privacy"), "muted small"),
      isSite &&
        h(
          "p",
          {},
          h("a", { className: "button link", href: "kata.html", download: "kata.html" }, say("web_single_file")),
        ),
      button(say("web_licences"), () => void downloadLicences(), { kind: "link" }),
    ];
  }

  #entry({ usage, about, example }: Entry): HTMLElement {
    const open = (text: string) => () =>
      this.tryExample({ name: say("web_name_example"), text: `${text.trimEnd()}\n` });
    return h(
      "article",
      {},
      h("h3", { className: "usage" }, usage),
      paragraph(about),
      example && div("sample", listing(example), button(say("web_try_it"), open(example), { kind: "link" })),
    );
  }
}

export const help = new Help();
