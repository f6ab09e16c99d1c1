// As much of Node's `fs` as a program needs to read its input.

import path from "path-browserify";
import { FOLDER } from "../run.ts";
import type { Callback, System } from "./node.ts";
import { Buffer, Readable, textOf } from "./streams.ts";

/** The files are in memory, and last as long as the process. */
export function filesOn({ loop, input, print }: System) {
  const files = new Map(Object.entries(input?.files ?? {}).map(([name, text]) => [path.resolve(FOLDER, name), text]));
  let unread: Uint8Array = Buffer.from(input?.stdin ?? "");
  const take = (length: number) => {
    const taken = unread.subarray(0, length);
    unread = unread.subarray(length);
    return taken;
  };
  const pathOf = (file: unknown) => path.resolve(FOLDER, file instanceof URL ? file.pathname : String(file));
  const read = (file: unknown): string => {
    if (file === 0 || file === "/dev/stdin") return textOf(take(Infinity));
    if (file === undefined) throw new TypeError('The "path" argument must be of type string. Received undefined');
    const text = files.get(pathOf(file));
    if (text !== undefined) return text;
    throw Object.assign(new Error(`ENOENT: no such file or directory, open '${textOf(file)}'`), { code: "ENOENT" });
  };
  const readFileSync = (file: unknown, encoding?: unknown) => (encoding ? read(file) : Buffer.from(read(file)));
  const writeFileSync = (file: unknown, data: unknown) => {
    if (file === 1 || file === "/dev/stdout") print("stdout", textOf(data));
    else files.set(pathOf(file), textOf(data));
  };
  const later =
    (work: (...given: [unknown, unknown]) => unknown) =>
    (...given: unknown[]) => {
      const callback = given.pop() as Callback;
      const attempt = () => {
        try {
          return [null, work(given[0], given[1])];
        } catch (error) {
          return [error];
        }
      };
      loop.after(0, () => callback(...attempt()));
    };
  return {
    readFileSync,
    writeFileSync,
    writeSync: writeFileSync,
    readFile: later(readFileSync),
    writeFile: later(writeFileSync),
    existsSync: (file: unknown) => files.has(pathOf(file)),
    createReadStream: (file: unknown) => new Readable(loop, read(file)),
    readSync(_file: unknown, buffer: Uint8Array, offset = 0, length = buffer.length - offset) {
      const taken = take(length);
      buffer.set(taken, offset);
      return taken.length;
    },
  };
}
