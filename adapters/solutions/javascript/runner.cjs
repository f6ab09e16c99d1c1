// Calls a JavaScript solution for `kata grade`, by the protocol of docs/runner-protocol.md.
// With a file's name and its arguments, it runs that file as a program instead.

"use strict";

const fs = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");
const path = require("node:path");
const { Readable } = require("node:stream");
const vm = require("node:vm");
const { files, run } = require("./loader.cjs");
const { Session, finish } = require("./portable/session.cjs");

const MARK = "\x1ekata:";
const { readFileSync, readSync, writeSync } = fs;
const { exit } = process;

/** Standard input carries the requests, so the solution is given an empty one in its place. */
function hideInput() {
  const isInput = (/** @type {unknown} */ file) => file === 0 || file === "/dev/stdin";
  Object.defineProperty(process, "stdin", { value: Object.assign(new Readable({ read() {} }), { fd: 0 }) });
  /** @type {Record<string, (file: any, ...rest: any[]) => unknown>} */
  const readers = {
    readFileSync: (file, options) => (isInput(file) ? (options ? "" : Buffer.alloc(0)) : readFileSync(file, options)),
    readSync: (file, ...rest) => (isInput(file) ? 0 : Reflect.apply(readSync, fs, [file, ...rest])),
  };
  Object.assign(fs, readers);
  syncBuiltinESMExports();
}

/**
 * Node's own streams write to a pipe later, which would put a case's output after its reply.
 * @param {number} stream
 * @param {string | Uint8Array} text
 */
function write(stream, text) {
  for (let rest = Buffer.from(text); rest.length > 0; ) {
    try {
      rest = rest.subarray(writeSync(stream, rest));
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") throw error;
    }
  }
  return true;
}

function* requests() {
  const chunk = Buffer.alloc(1 << 16);
  let line = Buffer.alloc(0);
  for (let length; (length = readSync(0, chunk)) > 0; ) {
    line = Buffer.concat([line, chunk.subarray(0, length)]);
    if (line.at(-1) !== 10) continue;
    yield JSON.parse(line.toString());
    line = Buffer.alloc(0);
  }
}

async function serve() {
  const session = new Session({
    files,
    process,
    resolve: (file) => path.resolve(file),
    read: (file) => readFileSync(file, "utf8"),
    run,
    compile: (body, parameters) => vm.compileFunction(body, parameters, { filename: "--call" }),
    stackOf: (error) => String(error?.stack),
  });
  hideInput();
  process.stdout.write = (text) => write(1, text);
  process.stderr.write = (text) => write(2, text);
  // What a file started when it was loaded may fail at any later time, through no fault of a call.
  process.on("uncaughtException", () => {});
  for (const request of requests()) {
    const reply = JSON.stringify(await finish(session.replyTo(request), Promise));
    write(2, `${MARK}\n`);
    write(1, `${MARK}${reply}\n`);
  }
  exit(0);
}

if (process.argv.length > 2) {
  process.argv.splice(1, 2, path.resolve(process.argv[2]));
  void run(process.argv[1]);
} else {
  void serve();
}
