// What a script prints, shows and reports, in order. However much arrives, the page holds only the latest of it.

import type { Event } from "../../worker/protocol.ts";
import { div, fill, h, listing, span } from "../dom.ts";
import type { Editor } from "../editor/editor.ts";
import { button, download } from "../widgets/controls.ts";
import { icon } from "../widgets/icons.ts";
import { say } from "../words/say.ts";
import { diagnosticCard } from "./diagnostic.ts";

/** What the page can lay out at once without a stutter, counted in characters. A line and an element count as more. */
const BUDGET = 120_000;
const LINE = 40;
const ELEMENT = 400;

/** Events that arrive within so many milliseconds are drawn together. */
const INTERVAL = 100;

/** An element is made only if it is still among the latest when the log is drawn. */
interface Item {
  weight: number;
  make(): HTMLElement;
  element?: HTMLElement;
}

const weigh = (text: string) => text.length + LINE * (text.split("\n").length - 1);

export class Log {
  readonly #list = div("items");
  readonly #cut = div("cut");
  readonly element: HTMLElement;
  readonly #editor: Editor | undefined;
  #items: Item[] = [];
  /** All of it as text, for the download. */
  #transcript: string[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(name: string, editor?: Editor) {
    this.element = h(
      "div",
      { className: "log", role: "log", ariaLabel: name, ariaLive: "off", tabIndex: 0 },
      this.#cut,
      this.#list,
    );
    this.#editor = editor;
  }

  get isEmpty(): boolean {
    return this.#items.length === 0;
  }

  /** The old items stay in sight until the next drawing, so a quick run does not flicker. */
  clear(): void {
    this.#items = [];
    this.#transcript = [];
    fill(this.#cut);
    this.#drawSoon();
  }

  add(event: Event): void {
    if (event.kind === "output") this.#addOutput(event.text);
    else if (event.kind === "picture") this.#addPicture(event.text, event.svg);
    else if (event.kind === "diagnostic") {
      this.#push(event.diagnostic.rendered, () => diagnosticCard(event.diagnostic, this.#editor), ELEMENT);
    } else if (event.kind === "test") {
      const { name, failure } = event;
      if (failure) this.add({ kind: "diagnostic", diagnostic: failure });
      else
        this.#push(
          `${name}\n`,
          () => div("passed", icon("right"), span("", say("web_test_passed", { name }))),
          ELEMENT,
        );
    }
  }

  /** Adds a line of the page's own, and returns what takes it away again. */
  note(text: string, className = "note"): () => void {
    this.#push(`${text}\n`, () => h("p", { className }, text.slice(0, BUDGET)), ELEMENT);
    const added = this.#items.at(-1);
    return () => (this.#items = this.#items.filter((item) => item !== added));
  }

  draw(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    let weight = 0;
    const last = this.#items.length - 1;
    const dropped = this.#items.findLastIndex((item, index) => (weight += item.weight) > BUDGET && index < last) + 1;
    if (dropped > 0) this.#cutOff(dropped);
    const { scrollTop, scrollHeight, clientHeight } = this.element;
    const isAtEnd = scrollTop + clientHeight > scrollHeight - 40;
    const elements = new Set(this.#items.map((item) => (item.element ??= item.make())));
    for (const child of [...this.#list.children]) if (!elements.delete(child as HTMLElement)) child.remove();
    this.#list.append(...elements);
    if (isAtEnd) this.scrollToEnd();
  }

  scrollToEnd(): void {
    this.element.scrollTop = this.element.scrollHeight;
  }

  /** Scrolls to the first error, which is the one to mend first, or else to the end. */
  scrollToOutcome(): void {
    const error = this.#list.querySelector<HTMLElement>(".error");
    if (error) this.element.scrollTop = error.offsetTop - 12;
    else this.scrollToEnd();
  }

  /** Long output becomes several items, which end at the ends of lines where there are any. */
  #addOutput(text: string): void {
    for (const [piece] of text.matchAll(/(?:[^\n]{0,200}\n){1,50}|[^\n]{1,10000}\n?/gu)) {
      this.#push(piece, () => h("pre", { className: "printed" }, piece));
    }
  }

  #addPicture(text: string, svg: string | null): void {
    if (!svg) return this.#push(text, () => listing(text.slice(0, BUDGET)), ELEMENT);
    // As an image, a picture can do nothing but be seen.
    const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    const onload = () => this.scrollToOutcome();
    this.#push(text, () => h("img", { src, alt: text.slice(0, 2000), onload }), 4 * ELEMENT);
  }

  #push(text: string, make: () => HTMLElement, extraWeight = 0): void {
    this.#transcript.push(text);
    this.#items.push({ make, weight: Math.min(weigh(text), BUDGET / 2) + extraWeight });
    this.#drawSoon();
  }

  #drawSoon(): void {
    this.#timer ??= setTimeout(() => this.draw(), INTERVAL);
  }

  #cutOff(count: number): void {
    this.#items.splice(0, count);
    if (this.#cut.hasChildNodes()) return;
    const save = () => download("output.txt", this.#transcript.join(""));
    fill(this.#cut, span("", say("web_output_cut")), button(say("web_download_output"), save, { kind: "link" }));
  }
}
