// Takes in files from the user's device, whether dropped or picked.

import { extensionOf, fileName } from "../keep/folder.ts";
import { warn } from "../widgets/notices.ts";
import { say } from "../words/say.ts";
import type { Workbench } from "./workbench.ts";

/** Files that a script in Play may read, and the statement that loads each. */
const DATA: Record<string, string> = {
  ".rle": "load grid",
  ".pgn": "load board",
  ".fen": "load board",
  ".epd": "load board",
};

/** The same as for the command. */
const LARGEST_MIB = 16;

/** In characters. A browser keeps about five million in all. */
const LONGEST_KEPT = 500_000;

export function acceptedExtensions({ setup }: Workbench): string[] {
  return setup.loadsData ? [...setup.extensions, ...Object.keys(DATA)] : setup.extensions;
}

/** As the command reads it: UTF-8, or whatever a byte-order mark announces. `File.text` knows only the first. */
function readText(file: File): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result as string | null);
    reader.readAsText(file, "utf-8");
  });
}

/** Returns what is wrong with the file, if it cannot be taken. */
async function takeFile(bench: Workbench, file: File): Promise<string | undefined> {
  const extensions = acceptedExtensions(bench);
  const name = fileName(file.name, extensions, "");
  if (!extensions.includes(extensionOf(name))) return say("web_file_kind", { name, kinds: extensions.join(", ") });
  if (file.size > LARGEST_MIB << 20) return say("web_file_too_large", { name, most: LARGEST_MIB });
  const text = (await readText(file))?.replace(/\r\n?/g, "\n");
  if (text === undefined || text.includes("\0")) return say("web_file_unreadable", { name });
  // A game's tags and a pattern's comments are often in Latin-1, and change no result.
  if (!bench.canEdit(name)) {
    takeData(bench, name, text);
    return undefined;
  }
  bench.receive({ name, text });
  const line = text.split("\n").findIndex((each) => each.includes("\ufffd")) + 1;
  return line > 0 ? say("web_file_encoding", { name, line: String(line) }) : undefined;
}

/** Scripts know such a file by its name, and it cannot have been edited here, so a newer one replaces it. */
function takeData(bench: Workbench, name: string, text: string): void {
  const statement = `${DATA[extensionOf(name)] ?? ""} "${name}"`;
  if (text.length > LONGEST_KEPT) {
    bench.setup.folder.hold(name, text);
    warn(say("web_file_added_for_now", { name, statement }));
  } else {
    bench.setup.folder.write(name, text);
    warn(say("web_file_added", { name, statement }));
  }
  bench.refresh();
}

export async function takeFiles(bench: Workbench, files: Iterable<File>): Promise<void> {
  const problems = [];
  for (const file of [...files]) problems.push((await takeFile(bench, file)) ?? []);
  if (problems.flat().length > 0) warn(problems.flat().slice(0, 3).join(" "));
}
