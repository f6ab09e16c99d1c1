// kata for the page: each request is a promise, and runs in a worker.

import { Lane, type Listener } from "./lane.ts";
import type { Kind, Reply, Request, Script } from "./protocol.ts";

export { Crashed, Stopped, type Listener } from "./lane.ts";

/** Each has a worker of its own, so that the editor is served while a script runs, and Stop ends only one job. */
export type LaneName = "editor" | "run" | "prompt" | "fight" | "grade" | "python";

const LANES: Record<Kind, LaneName> = {
  run: "run",
  fight: "fight",
  duel: "fight",
  enter: "prompt",
  grade: "grade",
  gradePython: "python",
  exams: "editor",
  exam: "editor",
  analyse: "editor",
  complete: "editor",
  hover: "editor",
  format: "editor",
  reference: "editor",
  search: "editor",
  player: "editor",
};

export class Kata {
  readonly #module: Promise<WebAssembly.Module>;
  readonly #workerUrl: string;
  readonly #lanes = new Map<LaneName, Lane>();
  /** The prompt's entries that worked, from which a new worker gets its names and worlds back. */
  readonly #entries: Script[] = [];

  /** `workerSource` is `worker/main.ts`, bundled as a classic script. A page on disk can start it only from a blob. */
  constructor(module: Promise<WebAssembly.Module>, workerSource: string) {
    this.#module = module;
    this.#workerUrl = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  }

  /** Waits for the earlier requests of its lane. It fails with `Stopped` or `Crashed`, and the next one works again. */
  async request<K extends Kind>(kind: K, request: Request<K>, listener?: Listener): Promise<Reply<K>> {
    const reply = await this.#lane(LANES[kind]).request(kind, request, listener);
    if (kind === "enter" && (reply as Reply<"enter">).outcome === "success") this.#entries.push(request as Script);
    return reply as Reply<K>;
  }

  /** Ends all the requests of a lane at once. By default, those of every lane but the editor's. */
  stop(name?: LaneName): void {
    for (const [each, lane] of this.#lanes) {
      if (name ? each === name : each !== "editor") lane.stop();
    }
  }

  #lane(name: LaneName): Lane {
    const entries = name === "prompt" ? this.#entries : [];
    const restore = () => entries.map((request) => ({ kind: "enter" as const, request }));
    // Pyodide wants a module worker, which a page on disk cannot start.
    const type = name === "python" ? "module" : "classic";
    const lane = this.#lanes.get(name) ?? new Lane(() => new Worker(this.#workerUrl, { type }), this.#module, restore);
    this.#lanes.set(name, lane);
    return lane;
  }
}

/** Compiles the module from its gzipped bytes. */
export function compile(gzipped: ReadableStream<BufferSource>): Promise<WebAssembly.Module> {
  const bytes = gzipped.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
}
