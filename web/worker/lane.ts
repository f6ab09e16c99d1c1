// A queue of requests for one worker, which is started when it is needed and replaced when it is stopped or fails.

import type { Event, FromWorker, Kind, ToWorker } from "./protocol.ts";

/** Gets the events of a request, in batches. */
export type Listener = (events: Event[]) => void;

/** The request was ended by `stop`. */
export class Stopped extends Error {
  override name = "Stopped";
}

/** The worker failed, which is a fault of kata or of the browser. The message is a technical one. */
export class Crashed extends Error {
  override name = "Crashed";
}

interface Message {
  kind: Kind;
  request: unknown;
}

interface Job extends Message {
  listener?: Listener | undefined;
  resolve?: (reply: unknown) => void;
  reject?: (error: Error) => void;
}

export class Lane {
  readonly #newWorker: () => Worker;
  readonly #module: Promise<WebAssembly.Module>;
  readonly #restore: () => Message[];
  /** The first is the one that the worker has. */
  #jobs: Job[] = [];
  #worker: Worker | undefined;

  /** `restore` gives the requests that bring a new worker to the state of the one before it. */
  constructor(newWorker: () => Worker, module: Promise<WebAssembly.Module>, restore: () => Message[]) {
    this.#newWorker = newWorker;
    this.#module = module;
    this.#restore = restore;
  }

  async request(kind: Kind, request: unknown, listener?: Listener): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.#jobs.push({ kind, request, listener, resolve, reject }) === 1) this.#sendNext();
    });
  }

  stop(): void {
    if (this.#jobs.length === 0) return;
    this.#discardWorker();
    for (const job of this.#jobs.splice(0)) job.reject?.(new Stopped());
  }

  #sendNext(): void {
    if (this.#jobs.length === 0) return;
    if (!this.#worker) this.#jobs.unshift(...this.#restore());
    const worker = (this.#worker ??= this.#startWorker());
    const { kind, request } = this.#jobs[0] as Job;
    this.#post(worker, () => ({ kind, request }));
  }

  #startWorker(): Worker {
    const worker = this.#newWorker();
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (worker === this.#worker) this.#receive(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker === this.#worker) this.#receive({ crash: event.message });
    };
    this.#post(worker, (module) => ({ module }));
    return worker;
  }

  /** Messages wait for the module, and keep their order. */
  #post(worker: Worker, message: (module: WebAssembly.Module) => ToWorker): void {
    this.#module
      .then((module) => {
        worker.postMessage(message(module));
      })
      .catch((error: unknown) => {
        if (worker === this.#worker) this.#receive({ crash: String(error) });
      });
  }

  #receive(message: FromWorker): void {
    if ("events" in message) {
      this.#jobs[0]?.listener?.(message.events);
      return;
    }
    if ("crash" in message) {
      this.#discardWorker();
      // A crash while restoring would only happen again, so it ends the request that waits for that.
      const failed = this.#jobs.splice(0, this.#jobs.findIndex((job) => job.reject) + 1).pop();
      failed?.reject?.(new Crashed(message.crash));
    } else {
      const job = this.#jobs.shift();
      if (message.spent && job?.resolve) this.#discardWorker();
      job?.resolve?.(message.reply);
    }
    this.#sendNext();
  }

  #discardWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
