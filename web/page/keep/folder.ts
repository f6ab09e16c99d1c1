// The user's files for one job. Nothing that arrives from elsewhere replaces one of them.

import type { TextFile } from "../../worker/protocol.ts";
import { hold, keysAfter, read, remove, type Setting, setting, write } from "./storage.ts";

/** As in the usual file systems. */
const LONGEST_NAME = 255;

/** With its dot, and in lower case. */
export const extensionOf = (name: string) => /\.[^.]*$/.exec(name)?.[0].toLowerCase() ?? "";

export class Folder {
  readonly #prefix: string;
  readonly #starters: Map<string, string>;
  /** The name of the file that was last in the editor. */
  readonly lastOpen: Setting;

  /** A starter is what a file has until the user changes it. It is not stored, so it follows the reader's language. */
  constructor(path: string, starters: Iterable<[name: string, text: string]>) {
    this.#prefix = `file/${path}/`;
    this.#starters = new Map(starters);
    this.lastOpen = setting(`open/${path}`);
  }

  /** The names of the stored files. */
  names(): string[] {
    return keysAfter(this.#prefix).sort((a, b) => a.localeCompare(b, undefined, { numeric: true }));
  }

  files(isWanted: (name: string) => boolean = () => true): TextFile[] {
    return this.names()
      .filter(isWanted)
      .map((name) => ({ name, text: this.read(name) ?? "" }));
  }

  read(name: string): string | undefined {
    return read(this.#prefix + name) ?? this.#starters.get(name);
  }

  isStored(name: string): boolean {
    return read(this.#prefix + name) !== undefined;
  }

  write(name: string, text: string): void {
    write(this.#prefix + name, text);
  }

  /** Has the file only until the page closes. */
  hold(name: string, text: string): void {
    hold(this.#prefix + name, text);
  }

  remove(name: string): void {
    remove(this.#prefix + name);
  }

  /** Returns the name under which the text now is: `a.kata`, or `a-2.kata` if that holds something else. */
  add(wanted: string, text: string): string {
    const stem = wanted.slice(0, wanted.length - extensionOf(wanted).length);
    for (let number = 1; ; number++) {
      const name = number === 1 ? wanted : `${stem}-${number}${wanted.slice(stem.length)}`;
      if (this.read(name) === undefined) this.write(name, text);
      if (this.read(name) === text) return name;
    }
  }
}

/** Makes a file's name of what a user or a link says. It gets `fallback` unless it has one of the extensions. */
export function fileName(words: string, extensions: string[], fallback: string): string {
  // macOS may give an accent as a character of its own, which is not how anyone types it.
  const name = words
    .normalize()
    .replace(/[/\\\p{Cc}]/gu, "-")
    .trim()
    .slice(-LONGEST_NAME);
  return extensions.includes(extensionOf(name)) ? name : name + fallback;
}
