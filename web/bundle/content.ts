// Reads the words and the scripts that the page carries.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Message, parse, Resource, serialize } from "@fluent/syntax";
import type { Bundled, ByLanguage } from "../page/bundled.ts";

export const WEB = join(import.meta.dirname, "..");

const read = (...path: string[]) => readFileSync(join(WEB, ...path), "utf8").replaceAll("\r\n", "\n");

/** The files below a folder whose names match, each with what the pattern captures in its name. */
function find(folder: string, pattern: RegExp): { key: string; text: string }[] {
  const paths = readdirSync(join(WEB, folder), { recursive: true, encoding: "utf8" }).sort();
  return paths.flatMap((path) => {
    const key = pattern.exec(basename(path))?.[1];
    return key ? [{ key, text: read(folder, path) }] : [];
  });
}

const byKey = (folder: string, pattern: RegExp) =>
  Object.fromEntries(find(folder, pattern).map(({ key, text }) => [key, text]));

const CATALOGUE = /^([\w-]+)\.ftl$/;

/** The page's own messages in each language that has any. */
export function messages(): Map<string, Message[]> {
  const languages = new Map<string, Message[]>();
  for (const { key, text } of find("../messages", CATALOGUE)) {
    const all = parse(text, { withSpans: false }).body.filter((entry) => entry instanceof Message);
    const own = all.filter(({ id }) => id.name.startsWith("web_"));
    if (own.length > 0) languages.set(key, [...(languages.get(key) ?? []), ...own]);
  }
  return languages;
}

export function catalogues(): ByLanguage {
  return Object.fromEntries([...messages()].map(([language, own]) => [language, serialize(new Resource(own), {})]));
}

export function course(): Bundled["course"] {
  const index = JSON.parse(read("course/index.json")) as { kata: string; exercises: string[] }[];
  const exercise = (kata: string, id: string) => {
    const script = (name: string) => read("course", kata, id, `${name}.kata`);
    return { kata, id, start: script("start"), check: script("check"), solution: script("solution") };
  };
  return {
    words: byKey("course", CATALOGUE),
    exercises: index.flatMap(({ kata, exercises }) => exercises.map((id) => exercise(kata, id))),
    shared: find("course/shared", /^(.+\.kata)$/).map(({ key, text }) => ({ name: key, text })),
  };
}

export function examples(): Bundled["examples"] {
  const index = JSON.parse(read("examples/index.json")) as {
    opening: string;
    bot: string;
    examples: { kata: string; examples: string[] }[];
  };
  const example = (kata: string, id: string) => ({ kata, id, script: read("examples", kata, `${id}.kata`) });
  return {
    words: byKey("examples", CATALOGUE),
    opening: read("examples", `${index.opening}.kata`),
    bot: read("examples", `${index.bot}.kata`),
    list: index.examples.flatMap(({ kata, examples }) => examples.map((id) => example(kata, id))),
  };
}

/** The rules of Rocket Bots, in Markdown. */
export function rules(): ByLanguage {
  return byKey("../katas/rockets", /^task\.([\w-]+)\.md$/);
}
