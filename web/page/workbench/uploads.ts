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

/** Text as people save it: UTF-8, UTF-16 with its mark, or else the Latin-1 of older Windows programs and of PGN. */
function decode(bytes: Uint8Array): string {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Returns what is wrong with the file, if it cannot be taken. */
async function takeFile(bench: Workbench, file: File): Promise<string | undefined> {
  const extensions = acceptedExtensions(bench);
  const name = fileName(file.name, extensions, "");
  if (!extensions.includes(extensionOf(name))) return say("web_file_kind", { name, kinds: extensions.join(", ") });
  if (file.size > LARGEST_MIB << 20) return say("web_file_too_large", { name, most: LARGEST_MIB });
  const bytes = await file.arrayBuffer().catch(() => undefined);
  const text = bytes && decode(new Uint8Array(bytes)).replace(/\r\n?/g, "\n");
  if (text === undefined || text.includes("\0")) return say("web_file_unreadable", { name });
  if (bench.canEdit(name)) bench.receive({ name, text });
  else takeData(bench, name, text);
  return undefined;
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
