// Writes `dist`, from the module that the first argument names. `web/build` runs this.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, type BuildOptions } from "esbuild";
import type { Bundled } from "../page/bundled.ts";
import { catalogues, course, examples, rules, WEB } from "./content.ts";
import { licences } from "./licences.ts";

/** The most bytes that `kata.html` may have, so that it can be sent by mail. */
const LARGEST_FILE = 5_000_000;

const PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

/** The source files of all that has been bundled. */
const inputs: string[] = [];

async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: WEB,
    entryPoints: [entry],
    format: "iife",
    target: "es2023",
    legalComments: "none",
    bundle: true,
    minify: true,
    ...options,
    metafile: true,
    write: false,
  });
  inputs.push(...Object.keys(metafile.inputs));
  return outputFiles.map((file) => file.text).join("");
}

/** Workers start from blobs, so they inherit this policy, and so does a solution that runs in one. */
function policy(script: string, isSite: boolean): string {
  const hash = createHash("sha256").update(script).digest("base64");
  const pyodide = isSite ? "'self'" : "";
  return [
    "default-src 'none'",
    `script-src 'sha256-${hash}' 'unsafe-eval' ${pyodide}`,
    `connect-src ${pyodide || "'none'"}`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** Inside a script, `<!--` would change how HTML looks for the script's end. */
const withoutComments = (script: string) => script.replaceAll("<!--", "\\x3c!--");

const packed = (bytes: Buffer | string) => gzipSync(bytes, { level: 9 }).toString("base64");

const worker = await bundle("worker/main.ts", { loader: { ".py": "text" } });
const bundled: Bundled = { worker, catalogues: catalogues(), course: course(), examples: examples(), rules: rules() };
const script = withoutComments(
  await bundle("page/main.ts", { loader: { ".css": "text" }, define: { BUNDLED: JSON.stringify(bundled) } }),
);
const notices = licences(inputs);
const shared = {
  script,
  style: await bundle("page/styles/main.css"),
  icon: encodeURIComponent(readFileSync(join(WEB, "page/icon.svg"), "utf8")),
  module: packed(readFileSync(process.argv[2] ?? "")),
  licences: packed(notices),
};

function page(isSite: boolean): string {
  const parts: Record<string, string> = { ...shared, policy: policy(script, isSite), site: isSite ? "data-site" : "" };
  const template = readFileSync(join(WEB, "page/index.html"), "utf8");
  return template.replace(/\{\{(\w+)\}\}/g, (whole, name: string) => parts[name] ?? whole);
}

const single = page(false);
const size = Buffer.byteLength(single);
if (size > LARGEST_FILE) {
  console.error(`web/build: kata.html would have ${size} bytes, and may have at most ${LARGEST_FILE}`);
  process.exit(1);
}

// A build that fails leaves the earlier site whole.
const [draft, dist] = [join(WEB, "target/dist"), join(WEB, "dist")];
rmSync(draft, { recursive: true, force: true });
mkdirSync(draft, { recursive: true });
writeFileSync(join(draft, "kata.html"), single);
writeFileSync(join(draft, "index.html"), page(true));
writeFileSync(join(draft, "licences.txt"), notices);
for (const name of PYODIDE) cpSync(join(WEB, "node_modules/pyodide", name), join(draft, "pyodide", name));
rmSync(dist, { recursive: true, force: true });
renameSync(draft, dist);
console.log(
  `The site is in ${dist}\nOpen ${join(dist, "kata.html")} (${(size / 1e6).toFixed(2)} MB), which works alone`,
);
