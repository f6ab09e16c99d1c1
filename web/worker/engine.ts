// One instance of the WebAssembly module. `web/src/lib.rs` is the other side of these calls.

import type { Event, Language } from "./protocol.ts";

/** What a request can reach while it runs. */
export interface Surroundings {
  send(events: Event[]): void;
  /** Has the worker replaced after this request. */
  retire?(): void;
  /** Answers a question that Rust puts with `Browser::ask`. Rust waits for it. */
  answer?(question: unknown): unknown;
}

interface Exports {
  memory: WebAssembly.Memory;
  /** Reads a request of that many bytes with `read`, and calls `reply`. */
  handle(length: number): void;
}

/** The instance has run out of something before kata could stop the script. */
export class Exhausted extends Error {
  readonly resource: "memory" | "stack";

  constructor(resource: Exhausted["resource"]) {
    super(`out of ${resource}`);
    this.resource = resource;
  }
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Engine {
  #exports!: Exports;
  #surroundings: Surroundings | undefined;
  /** The text that Rust is about to read. */
  #offered = new Uint8Array();
  #reply: unknown;

  static async start(module: WebAssembly.Module): Promise<Engine> {
    const engine = new Engine();
    const instance = await WebAssembly.instantiate(module, { browser: engine.#imports() });
    engine.#exports = instance.exports as unknown as Exports;
    return engine;
  }

  /** The memory that the instance has taken, which it never gives back. */
  get bytes(): number {
    return this.#exports.memory.buffer.byteLength;
  }

  /** Handles a request to its end. If this throws, the instance is of no further use. */
  call(kind: string, request: unknown, surroundings: Surroundings): unknown {
    this.#surroundings = surroundings;
    try {
      const { language = "en" } = request as { language?: Language };
      this.#exports.handle(this.#offer({ reader: { language }, request: { [kind]: request } }));
    } catch (error) {
      throw isStackOverflow(error) ? new Exhausted("stack") : error;
    }
    return this.#reply;
  }

  #imports(): WebAssembly.ModuleImports {
    // An address above 2 GiB arrives as a negative number.
    const bytes = (address: number, length: number) =>
      new Uint8Array(this.#exports.memory.buffer, address >>> 0, length);
    const text = (address: number, length: number) => decoder.decode(bytes(address, length));
    const json = (address: number, length: number): unknown => JSON.parse(text(address, length));
    return {
      now: () => performance.now(),
      read: (address: number) => {
        bytes(address, this.#offered.length).set(this.#offered);
      },
      send: (address: number, length: number) => this.#surroundings?.send(json(address, length) as Event[]),
      ask: (address: number, length: number) => this.#offer(this.#surroundings?.answer?.(json(address, length))),
      reply: (address: number, length: number) => (this.#reply = json(address, length)),
      panic: (address: number, length: number) => {
        throw new Error(text(address, length));
      },
      out_of_memory: () => {
        throw new Exhausted("memory");
      },
    };
  }

  #offer(value: unknown): number {
    this.#offered = encoder.encode(JSON.stringify(value ?? null, withoutLoneSurrogates));
    return this.#offered.length;
  }
}

/** The standard gives this error no type: it is a `RangeError` in Chromium, and an `InternalError` in Firefox. */
function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack size|too much recursion/.test(error.message);
}

/** Rust's strings cannot hold half a character. Its replacement is as long, so no offset moves. */
function withoutLoneSurrogates(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}
