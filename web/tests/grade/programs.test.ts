// A program prints the same under the worker's stand-in for Node as under Node, also after it has been rewritten.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";

const INPUT = "one\ntwo\nthree";

const PROGRAMS = [
  "let n = 0; do n++; while (n < 3)\nouter: for (const a of [1, 2]) for (const b in [1, 2]) if (b > 0) continue outer; else n++\nconsole.log(n)",
  "const f = async x => await x + 1, g = async () => ({ a: await f(1) }); g().then(console.log)",
  "const o = { n: 2, async m(k) { return this.n * arguments[0] }, async ['c']() { return -await 3 }, p: async function () {} }\n" +
    "o.m(4).then(console.log); o.c().then(console.log)",
  "class A { static async m() { const h = async () => this.name; return await h() } f = async () => await await 1 }\n" +
    "A.m().then(console.log).then(new A().f).then(console.log)",
  "(async () => { try { await Promise.reject(new Error('no')) } catch (e) { console.log(e.message) } finally { console.log('end') } })()",
  "(async () => { for await (const [a] of [Promise.resolve([1]), [2]]) console.log(a); let t = ''; for await (t of process.stdin); console.log(`${t}`) })()",
  "(async () => { let i = 0; while (i < 2) await console.log(i++)\nif (i) await console.log(await Promise.all([1, (async () => 2)()])) })()",
  "setTimeout(console.log, 20, 'c'); const t = setInterval(() => { console.log('b'); clearInterval(t) }, 5); Promise.resolve('a').then(console.log)",
  "const rl = require('readline').createInterface({ input: process.stdin, output: process.stdout })\n" +
    "rl.question('a? ', (a) => rl.question('b? ', (b) => { console.log(a, b); rl.close() }))",
  "let all = ''; process.stdin.setEncoding('utf8').on('readable', () => { for (let c; (c = process.stdin.read()) !== null; ) all += c })\n" +
    "process.stdin.on('end', () => console.log(all.split('\\n')))",
  "const parts = []; process.stdin.on('data', (c) => parts.push(c)).on('end', () => process.stdout.write(Buffer.concat(parts).toString()))",
  "console.log('%d of %s', 1, 'x', [[1, 2], [3]], new Map([[1, { a: null }]]), new (class P { x = 1 })(), -0, 5n)",
  "process.on('exit', () => console.log('bye')); process.exitCode = 4",
  "(async () => { console.log(1); throw new Error('x') })()",
  "try { process.exit(2) } finally { console.log('after') }",
  "const path = require('path'); console.log(path.join('a', '..', 'b', './c'), path.resolve('/a', 'b', '../c'), path.basename('/a/b.js'))",
  "const assert = require('assert'); assert(1); assert.deepStrictEqual([1], [1]); console.log('ok'); assert.equal(1, 2)",
  "import * as fs from 'fs'; import { EOL as end } from 'node:os'\nexport const { a, b: [c] } = { a: 1, b: [2] }\nexport { a as d }\n" +
    "export default class {}\n(await Promise.resolve(console)).log(a, c, fs.readFileSync(0, 'utf8').split(end))",
  "import readline from 'node:readline/promises'; import { stdin as input } from 'process'\n" +
    "const rl = readline.createInterface({ input })\nconsole.log(await rl.question(''))\nrl.close()",
];

const { outputFiles } = await build({
  bundle: true,
  write: false,
  stdin: {
    resolveDir: import.meta.dirname,
    contents: `import { javascript } from "../../worker/grade/javascript/interpreter.ts";
      import { Run } from "../../worker/grade/run.ts";
      const [report, run] = [done, new Run({ seconds: 60, bytes: 1e6 })];
      javascript(source).runProgram({ stdin, arguments: [], files: {} }, run);
      report(run.printed, run.ending.exited);`,
  },
});

for (const source of PROGRAMS) {
  test(source.slice(0, 80).replaceAll("\n", " "), () => {
    const type = source.startsWith("import") ? "module" : "commonjs";
    const node = spawnSync(process.execPath, [`--input-type=${type}`, "--eval", source], {
      input: INPUT,
      encoding: "utf8",
    });
    let ended: unknown[] = [];
    let stderr = "";
    const done = (printed: { stdout: string; stderr: string }, status: number) => {
      [ended, stderr] = [[printed.stdout, status], printed.stderr];
    };
    const browser = { performance, setTimeout, TextDecoder, TextEncoder, URL };
    runInNewContext(outputFiles[0]?.text ?? "", { ...browser, source, stdin: INPUT, done });
    assert.deepEqual(
      ended,
      [node.stdout, node.status],
      `${stderr}${JSON.stringify([ended, node.stdout, node.status])}`,
    );
  });
}
