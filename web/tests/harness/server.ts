// A static server on the loopback interface, which remembers what it was asked for.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

/** The folder is served below this path, because a site must work wherever it is put. */
const PREFIX = "/some/class/";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".json": "application/json",
  ".wasm": "application/wasm",
};

export interface Server {
  /** The folder's address, with a final slash. */
  url: string;
  /** The path of every request so far. */
  requests: string[];
  close(): void;
}

export async function serve(folder: string): Promise<Server> {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://127.0.0.1");
    requests.push(pathname);
    if (!pathname.startsWith(PREFIX)) return void response.writeHead(404).end();
    const name = pathname.slice(PREFIX.length) || "index.html";
    readFile(join(folder, name)).then(
      (bytes) => response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "text/plain" }).end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const close = () => {
    server.close().closeAllConnections();
  };
  return { url: `http://127.0.0.1:${port}${PREFIX}`, requests, close };
}
