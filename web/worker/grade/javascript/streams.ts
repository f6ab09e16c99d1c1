// As much of Node's `Buffer`, streams and `readline` as a program needs to read its input.

import EventEmitter from "events";
import { type Loop, LoopPromise } from "./loop.ts";

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

export class Bytes extends Uint8Array {
  override toString(): string {
    return decoder.decode(this);
  }
}

export const Buffer = {
  from: (data: string | ArrayLike<number>) => new Bytes(typeof data === "string" ? encoder.encode(data) : data),
  alloc: (length: number) => new Bytes(length),
  concat: (parts: Uint8Array[]) => new Bytes(parts.flatMap((part) => [...part])),
  isBuffer: (value: unknown) => value instanceof Bytes,
};

export function textOf(data: unknown): string {
  return data instanceof Uint8Array ? decoder.decode(data) : String(data);
}

/** The events of one name, until another comes, for `for await`. */
function eventsOf(emitter: EventEmitter, name: string, last: string): AsyncIterator<unknown> {
  const ready: IteratorResult<unknown>[] = [];
  const waiting: ((result: IteratorResult<unknown>) => void)[] = [];
  let isOver = false;
  const over = { done: true, value: undefined } as const;
  emitter.on(name, (value: unknown) => (waiting.shift() ?? ready.push.bind(ready))({ done: false, value }));
  emitter.on(last, () => {
    isOver = true;
    for (const resolve of waiting.splice(0)) resolve(over);
  });
  const next = () => {
    const result = ready.shift() ?? (isOver ? over : undefined);
    return result
      ? LoopPromise.resolve(result)
      : new LoopPromise<IteratorResult<unknown>>((resolve) => waiting.push(resolve));
  };
  return { next };
}

/** A stream that gives its text in one chunk. One without a text never ends. */
export class Readable extends EventEmitter {
  readonly fd = 0;
  readonly #loop: Loop;
  #text: string | undefined;
  #isText = false;
  #hasStarted = false;

  constructor(loop: Loop, text: string | undefined) {
    super();
    this.#loop = loop;
    this.#text = text;
    this.on("newListener", (name) => (name === "data" || name === "readable") && this.resume());
  }

  setEncoding(): this {
    this.#isText = true;
    return this;
  }

  read(): string | Bytes | null {
    const text = this.#text;
    if (!text) return null;
    this.#text = "";
    const chunk = this.#isText ? text : Buffer.from(text);
    this.emit("data", chunk);
    return chunk;
  }

  resume(): this {
    if (this.#hasStarted || this.#text === undefined) return this;
    this.#hasStarted = true;
    this.#loop.after(0, () => this.emit("readable") || this.read());
    this.#loop.after(0, () => [this.emit("end"), this.emit("close")]);
    return this;
  }

  pause(): this {
    return this;
  }

  [Symbol.asyncIterator](): AsyncIterator<unknown> {
    return eventsOf(this, "data", "end");
  }
}

interface Writable {
  write(text: string): unknown;
}

/** As in Node, a line that comes while no question waits for it is lost to later questions. */
export class Interface extends EventEmitter {
  readonly #output: Writable | undefined;
  #prompt: string;
  #asker: ((line: string) => void) | undefined;
  #isClosed = false;

  constructor(options: Readable | { input: Readable; output?: Writable; prompt?: string }, output?: Writable) {
    super();
    const { input, prompt = "> ", ...rest } = options instanceof Readable ? { input: options, output } : options;
    [this.#output, this.#prompt] = [rest.output, prompt];
    let unfinished = "";
    input.on("data", (chunk: unknown) => {
      const lines = (unfinished + textOf(chunk)).split(/\r?\n/);
      unfinished = lines.pop() ?? "";
      for (const line of lines) this.#receive(line);
    });
    input.on("end", () => {
      if (unfinished && !this.#isClosed) this.emit("line", unfinished);
      this.close();
    });
  }

  /** Without a callback it gives a promise, as in `readline/promises`. */
  question(prompt: string, callback?: (line: string) => void): Promise<string> | undefined {
    if (this.#isClosed) throw Object.assign(new Error("readline was closed"), { code: "ERR_USE_AFTER_CLOSE" });
    if (!callback) return new LoopPromise((resolve) => void this.question(prompt, resolve));
    this.#output?.write(prompt);
    this.#asker ??= callback;
    return undefined;
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  prompt(): void {
    this.#output?.write(this.#prompt);
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit("close");
  }

  [Symbol.asyncIterator](): AsyncIterator<unknown> {
    return eventsOf(this, "line", "close");
  }

  #receive(line: string): void {
    const asker = this.#asker;
    this.#asker = undefined;
    if (asker) asker(line);
    else this.emit("line", line);
  }
}
