// The worker: it gets the compiled module, and then answers one request at a time.

import { Engine, Exhausted, type Surroundings } from "./engine.ts";
import { grade } from "./grade/worker.ts";
import type { Diagnostic, FromWorker, Kind, Reply, ToWorker } from "./protocol.ts";

/** A request that needs more than a call of the engine. It may be asynchronous. */
export type Handler = (engine: Engine, request: never, surroundings: Surroundings) => unknown;

const HANDLERS: Partial<Record<Kind, Handler>> = { grade, gradePython: grade };

/** After a script has taken more memory than this, a new worker gives it back. */
const SPENT_BYTES = 256 << 20;

/** The reply of each request that can end in a diagnostic, when its instance is exhausted. */
const FAILURES: { [K in Kind]?: Reply<K> } = {
  run: { outcome: "error" },
  enter: { outcome: "error", names: [] },
  fight: null,
};

let module: WebAssembly.Module | undefined;
let started: Promise<Engine> | undefined;

/** Grading takes the browser's names away from the global object. */
const post: (message: FromWorker) => void = postMessage.bind(globalThis);

async function handle(kind: Kind, request: unknown): Promise<void> {
  if (!module) throw new Error("a request came before the module");
  const engine = await (started ??= Engine.start(module));
  const state = { isSpent: false };
  const surroundings: Surroundings = {
    retire: () => (state.isSpent = true),
    send(events) {
      post({ events });
    },
  };
  const handler = HANDLERS[kind];
  try {
    const reply = await (handler
      ? handler(engine, request as never, surroundings)
      : engine.call(kind, request, surroundings));
    // The prompt and a fight keep their state for the next request.
    post({ reply, spent: state.isSpent || (kind === "run" && engine.bytes > SPENT_BYTES) });
  } catch (error) {
    if (!(error instanceof Exhausted && kind in FAILURES)) throw error;
    const { language } = request as { language: unknown };
    const successor = await Engine.start(module);
    const diagnostic = successor.call("exhausted", { language, resource: error.resource }, surroundings) as Diagnostic;
    post({ events: [{ kind: "diagnostic", diagnostic }] });
    post({ reply: FAILURES[kind], spent: true });
  }
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if ("module" in data) module = data.module;
  else {
    handle(data.kind, data.request).catch((error: unknown) => {
      post({ crash: String(error) });
    });
  }
});
