// Fluent catalogues in the reader's language.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { ByLanguage } from "../bundled.ts";

export type Arguments = Record<string, string | number>;

/** Stands in for whatever another language lacks. */
export const FALLBACK = "en";

export class Catalogue {
  readonly #sources: ByLanguage;
  readonly #bundles = new Map<string, FluentBundle>();

  constructor(sources: ByLanguage) {
    this.#sources = sources;
  }

  /** The id may be that of a message, or `message.attribute`. */
  format(language: string, id: string, values?: Arguments): string {
    const [name = "", attribute] = id.split(".");
    const bundle = this.#bundle(language);
    const message = bundle.getMessage(name);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    return pattern ? bundle.formatPattern(pattern, values, []) : id;
  }

  #bundle(language: string): FluentBundle {
    let bundle = this.#bundles.get(language);
    if (!bundle) {
      bundle = new FluentBundle(language, { useIsolating: false });
      // Of two messages with one id, a bundle keeps the first.
      for (const each of [language, FALLBACK]) bundle.addResource(new FluentResource(this.#sources[each] ?? ""));
      this.#bundles.set(language, bundle);
    }
    return bundle;
  }
}
