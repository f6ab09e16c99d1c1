// The reader's language, and all that the page says in it.

import type { Language } from "../../worker/protocol.ts";
import { bundled } from "../bundled.ts";
import { setting } from "../keep/storage.ts";
import { type Arguments, Catalogue, FALLBACK } from "./catalogue.ts";

/** A test checks each string of this form against the catalogues, so none may be put together from parts. */
export type MessageId = `web_${string}`;

export const LANGUAGES = Object.keys(bundled.catalogues);

const chosen = setting("language");
const messages = new Catalogue(bundled.catalogues);

const wanted = [chosen.get() ?? "", ...navigator.languages].flatMap((tag) => [tag, tag.replace(/-.*/, "")]);
let current = wanted.find((tag) => LANGUAGES.includes(tag)) ?? FALLBACK;

export const language = () => current as Language;

export function setLanguage(code: string): void {
  current = code;
  chosen.set(code);
}

export const say = (id: MessageId, values?: Arguments) => messages.format(current, id, values);

/** What a language calls itself. */
export const nameOfLanguage = (code: string) => messages.format(code, "web_language_name");

export const decimal = (number: number, digits: number) =>
  number.toLocaleString(current, { maximumFractionDigits: digits });

/** The words that come with the course or the examples. */
export class Wording {
  readonly #catalogue: Catalogue;

  constructor(sources: Record<string, string>) {
    this.#catalogue = new Catalogue(sources);
  }

  text(id: string, values?: Arguments): string {
    return this.#catalogue.format(current, id, values);
  }

  /** Replaces each comment of the form `# @id` by that message. */
  script(source: string): string {
    const comment = (_line: string, indent: string, id: string) =>
      this.text(id).replace(/^.*$/gm, (line) => `${indent}# ${line}`.trimEnd());
    return source.replace(/^( *)# @([\w.-]+)$/gm, comment);
  }
}

export const courseWords = new Wording(bundled.course.words);
export const exampleWords = new Wording(bundled.examples.words);
