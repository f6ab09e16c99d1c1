// The worker: it gets the compiled module, and then answers one request at a time.

import { Engine, type Surroundings } from "./engine.ts";
import type { FromWorker, Kind, ToWorker } from "./protocol.ts";

/** A request that needs more than a call of the engine. It may be asynchronous. */
export type Handler = (engine: Engine, request: never, surroundings: Surroundings) => unknown;

const HANDLERS: Partial<Record<Kind, Handler>> = {};

/** After a script has taken more memory than this, a new worker gives it back. */
const SPENT_BYTES = 256 << 20;

let started: Promise<Engine> | undefined;

function post(message: FromWorker): void {
  postMessage(message);
}

async function handle(kind: Kind, request: unknown): Promise<void> {
  const engine = await started;
  if (!engine) throw new Error("a request came before the module");
  const surroundings: Surroundings = {
    send(events) {
      post({ events });
    },
  };
  const handler = HANDLERS[kind];
  const reply = await (handler ? handler(engine, request as never, surroundings) : engine.call(kind, request, surroundings));
  // The prompt and a fight keep their state for the next request.
  post({ reply, spent: kind === "run" && engine.bytes > SPENT_BYTES });
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if ("module" in data) started = Engine.start(data.module);
  else {
    handle(data.kind, data.request).catch((error: unknown) => {
      post({ crash: String(error) });
    });
  }
});
