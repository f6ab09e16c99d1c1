// A page with kata's workers and no interface, opened from disk.

import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import type { Page } from "puppeteer-core";
import type { Kata } from "../../worker/client.ts";
import type { Grader as GraderClass } from "../../worker/grade/client.ts";
import type { Diagnostic, Event, Kind, Reply, Request } from "../../worker/protocol.ts";

declare global {
  const kata: Kata;
  const Grader: typeof GraderClass;
}

const WEB = fileURLToPath(new URL("../..", import.meta.url));

/** The page and its grader must share their modules, to know each other's errors. */
const CLIENT = 'export * from "./worker/client.ts"; export * from "./worker/grade/client.ts";';

async function bundle(contents: string, globalName: string): Promise<string> {
  const options = { bundle: true, write: false, format: "iife", globalName, loader: { ".py": "text" } } as const;
  const { outputFiles } = await build({ ...options, stdin: { contents, resolveDir: WEB } });
  return outputFiles.map((file) => file.text).join("");
}

/** Writes `page.html`, whose global `kata` has the module that `web/compile` made. Each worker runs `prelude` first. */
export async function writeBarePage(folder: string, prelude = ""): Promise<void> {
  const module = await readFile(process.env.KATA_WASM ?? join(WEB, "target/kata.wasm"));
  const packed = gzipSync(module, { level: 1 }).toString("base64");
  const script = `${await bundle(CLIENT, "client")}
    const bytes = Uint8Array.from(atob("${packed}"), (it) => it.charCodeAt(0));
    const worker = ${JSON.stringify(prelude + (await bundle('import "./worker/main.ts";', "worker")))};
    globalThis.kata = new client.Kata(client.compile(new Blob([bytes]).stream()), worker);
    globalThis.Grader = client.Grader;`;
  await writeFile(join(folder, "page.js"), script);
  await writeFile(join(folder, "page.html"), '<!doctype html><meta charset="utf-8"><script src="page.js"></script>');
}

export async function openBarePage(page: Page, prelude = ""): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "kata-"));
  try {
    await writeBarePage(folder, prelude);
    await page.goto(pathToFileURL(join(folder, "page.html")).href);
  } finally {
    await rm(folder, { recursive: true });
  }
}

export interface Answer<K extends Kind> {
  reply: Reply<K>;
  events: Event[];
  /** What the command would write to standard output. */
  output: string;
  diagnostics: Diagnostic[];
}

/** Sends a request, in English unless it says otherwise. */
export async function ask<K extends Kind>(page: Page, kind: K, request: Partial<Request<K>>): Promise<Answer<K>> {
  const answer = await page.evaluate(
    async (kind: Kind, request: string) => {
      const events: Event[] = [];
      const reply = await kata.request(kind, JSON.parse(request) as never, (batch) => events.push(...batch));
      return JSON.stringify({ reply, events });
    },
    kind,
    JSON.stringify({ language: "en", ...request }),
  );
  const { reply, events } = JSON.parse(answer) as Answer<K>;
  const texts = events.map((event) => (event.kind === "output" || event.kind === "picture" ? event.text : ""));
  const diagnostics = events.flatMap((event) =>
    event.kind === "diagnostic" ? [event.diagnostic] : event.kind === "test" ? (event.failure ?? []) : [],
  );
  return { reply, events, output: texts.join(""), diagnostics };
}
