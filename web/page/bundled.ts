// What the build puts into the page: `bundle/content.ts` reads it from the repository.

import type { TextFile } from "../worker/protocol.ts";

/** A text in each language that has one, by the language's code. */
export type ByLanguage = Record<string, string>;

export interface Exercise {
  kata: string;
  id: string;
  start: string;
  check: string;
  solution: string;
}

export interface Example {
  kata: string;
  id: string;
  script: string;
}

export interface Bundled {
  worker: string;
  catalogues: ByLanguage;
  course: { words: ByLanguage; exercises: Exercise[]; shared: TextFile[] };
  examples: { words: ByLanguage; opening: string; bot: string; list: Example[] };
  rules: ByLanguage;
}

declare const BUNDLED: Bundled;

export const bundled = BUNDLED;

/** The gzipped bytes of one of the attachments at the end of `index.html`. */
export async function attachment(id: "module" | "licences"): Promise<ReadableStream<BufferSource>> {
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  return new Blob([fromBase64(document.getElementById(id)?.textContent ?? "")]).stream();
}

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  // For megabytes, this loop is many times as fast as `Uint8Array.from`.
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}
