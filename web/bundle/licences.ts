// Collects the licences of all that the site carries: npm packages, Rust crates, fonts and Pyodide.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { WEB } from "./content.ts";

interface Package {
  name: string;
  version: string;
  license: string | null;
  folder: string;
}

function npmPackage(path: string): Package {
  const folder = join(WEB, path);
  return { ...(JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Package), folder };
}

function crates(): Package[] {
  const cargo = (...words: string[]) =>
    execFileSync("cargo", [...words, "--locked", "--no-default-features", "--features", "playground"], {
      cwd: join(WEB, ".."),
      encoding: "utf8",
      maxBuffer: Infinity,
    });
  const target = "wasm32-unknown-unknown";
  const linked = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none").split("\n");
  const { packages } = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", target)) as {
    packages: (Package & { manifest_path: string })[];
  };
  return packages
    .filter(({ name, version }) => name !== "kata" && linked.includes(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

function licenceText({ folder }: Package): string {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  const names = files.map(({ name }) => name).filter((name) => /^(licen[cs]e|copying|notice)/i.test(name));
  return names.map((name) => readFileSync(join(folder, name), "utf8").trim()).join("\n\n");
}

/** `inputs` are the files that were bundled, relative to `web`. Packages with the same text share one copy of it. */
export function licences(inputs: string[]): string {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const titles = new Map<string, string>();
  for (const each of [...[...folders].sort().map(npmPackage), ...crates()]) {
    const text = licenceText(each);
    titles.set(text, `${titles.get(text) ?? ""}${each.name} ${each.version} (${each.license ?? "see below"})\n`);
  }
  const pyodide = npmPackage("node_modules/pyodide");
  return [
    "kata's playground contains the following work of others.",
    `Pyodide ${pyodide.version} (MPL-2.0, https://mozilla.org/MPL/2.0/), unmodified, in the site's folder \`pyodide\` only.\n` +
      "Its source is at https://github.com/pyodide/pyodide. It contains CPython (https://docs.python.org/3/license.html).",
    "The Rust standard library (MIT OR Apache-2.0, https://www.rust-lang.org/policies/licenses)",
    `Arimo (OFL-1.1)\n\n${readFileSync(join(WEB, "../fonts/OFL.txt"), "utf8")}`,
    ...[...titles].map(([text, title]) => `${title}\n${text}`),
  ].join(`\n\n${"=".repeat(80)}\n\n`);
}
