// Solutions in JavaScript, in the shapes that people paste.

import { CALL, type Case, HANGS, LONG_DRIVES, ONE_TEST } from "./case.ts";

/** `also` is on the function's second line. */
const drive = (also = "") => `function drive(x, y, heading, commands) {
  ${also}
  let way = "NESW".indexOf(heading);
  for (const command of commands) {
    if (command === "M") [x, y] = [x + [0, 1, 0, -1][way], y + [1, 0, -1, 0][way]];
    else way = (way + (command === "R" ? 1 : 3)) % 4;
  }
  return [x, y, "NESW"[way]];
}
`;

const SOLVE = `${drive()}
function answer(start, commands) {
  const [x, y, heading] = start.split(" ");
  return drive(+x, +y, heading, commands ?? "").join(" ");
}
function printAll([, ...lines]) {
  for (let at = 0; at < lines.length; at += 2) if (lines[at]) console.log(answer(lines[at], lines[at + 1]));
}
`;

const PASSED = /passed the rover exam/;
const AS_PROGRAM = /-- node solution\.js[^]*passed the rover exam/;

export const JAVASCRIPT: Record<string, Case> = {
  "a function": { source: drive(), says: PASSED },
  "a wrong function": { source: drive("commands = commands.slice(0, 99);"), says: /wrong answer: long drives/ },
  "a step at a time": { source: drive(`commands = commands.replace("L", "R");`), flags: ["--next"], says: /hint/ },
  "in Spanish, with a seed": {
    source: drive("y++;"),
    flags: ["--seed", "7"],
    language: "es",
    says: /respuesta incorrecta/,
  },
  "a byte-order mark and CRLF": {
    source: `\uFEFF${drive()}module.exports = drive;\n`.replaceAll("\n", "\r\n"),
    flags: ONE_TEST,
    says: PASSED,
  },
  "a default export": {
    source: `import fs from "node:fs"\nexport default ${drive().replace(" drive", "")}`,
    flags: ONE_TEST,
    says: /solution\(x[^]*passed/,
  },
  "a class": {
    source: `${drive()}export class Rover {
      constructor(x, y, heading) { Object.assign(this, { x, y, heading }); }
      execute(commands) { [this.x, this.y, this.heading] = drive(this.x, this.y, this.heading, commands); }
    }`.replace("drive(x, y, heading, commands) {", "drive(a, b, c, d) { let [x, y, heading, commands] = [a, b, c, d];"),
    flags: ONE_TEST,
    says: /new Rover[^]*passed/,
  },
  "a call that is given": {
    source: drive(),
    flags: ["--call", "drive(y, x, heading, commands)"],
    says: /failed the rover/,
  },
  "an async function": {
    source: `const pause = async () => ({ done: await new Promise((resolve) => setTimeout(resolve, 0)) })\nasync ${drive("const a = 1\nawait pause()")}`,
    flags: ONE_TEST,
    says: PASSED,
  },
  "an async method that calls its parent's": {
    source: `class A { async go(n) { return n; } }\nclass B extends A { async go(n) { return super.go(n); } }\nasync ${drive("x = await new B().go(x);")}`,
    flags: ONE_TEST,
    says: PASSED,
  },
  "global names that a browser has": {
    source: drive("location = x; name = y; x = location; y = name;"),
    flags: ONE_TEST,
    says: PASSED,
  },
  "state kept between calls": {
    source: drive(`if (typeof seen !== "undefined") x += ++seen; else seen = 0;`),
    flags: [...ONE_TEST, ...CALL],
    says: /keeps state/,
  },
  "a printed answer": {
    source: drive().replace(/return (.*);/, `console.log({ at: [x, y + 1], heading: "NESW"[way] });`),
    flags: ONE_TEST,
    says: /\{ at: \[ /,
  },
  "a page's script": {
    source: `document.getElementById("go").onclick = () => prompt("?");\n${drive()}`,
    flags: ONE_TEST,
    says: PASSED,
  },
  "a package that is not installed": {
    source: `const chalk = require("chalk");\n${drive("chalk.red(x);")}`,
    says: /needs the package `chalk`/,
  },

  "an exception": {
    source: drive(`if (commands.length > 30 && /LR/.test(commands)) throw new RangeError("too far");`),
    flags: LONG_DRIVES,
    says: /too far[^]*drive \(solution\.js:2:/,
    varies: true,
  },
  "a syntax error": { source: drive("let = = 1;"), says: /SyntaxError: .* \(solution\.js, line 2\)/, varies: true },
  "an exit": {
    source: drive("if (commands.length > 30 && /LR/.test(commands)) try { process.exit(3); } catch {}"),
    flags: LONG_DRIVES,
    says: /exited with status 3/,
  },
  "a flood": {
    source: drive(`while (commands.length > 30 && /LR/.test(commands)) console.log("again".repeat(20));`),
    flags: LONG_DRIVES,
    says: /too much output/,
    varies: true,
  },
  "an endless loop": {
    source: drive(`if (commands.length > 30 && /LR/.test(commands)) { console.log("here"); for (;;) try { while (true); } catch {} }`),
    flags: HANGS,
    says: /time-out[^]*here/,
  },
  "a hang that is no loop": {
    source: drive(
      `if (commands.length > 30 && /LR/.test(commands)) { console.log("here"); const on = (n) => n && on(n - 1) + on(n - 1); on(99); }`,
    ),
    flags: HANGS,
    says: /time-out[^]*here/,
  },

  "a program that reads a file descriptor": {
    source: `${SOLVE}printAll(require("fs").readFileSync(0).toString().split("\\n"));`,
    flags: ONE_TEST,
    says: AS_PROGRAM,
  },
  "a program that reads lines": {
    source: `${SOLVE}const lines = [];\nrequire("readline").createInterface({ input: process.stdin }).on("line", (line) => lines.push(line)).on("close", () => printAll(lines));`,
    flags: ONE_TEST,
    says: AS_PROGRAM,
  },
  "a module that awaits lines": {
    source: `import { createInterface } from "node:readline";\n${SOLVE}const lines = [];\nfor await (const line of createInterface({ input: process.stdin })) lines.push(line)\nprintAll(lines);`,
    flags: ONE_TEST,
    says: /run as `node solution\.js`[^]*passed/,
  },
  "a program that reads its argument": {
    source: `${SOLVE}require("fs").readFile(process.argv[2], "utf8", (_, text) => printAll(text.split("\\n")));`,
    flags: ONE_TEST,
    says: /solution\.js \{\}[^]*passed/,
  },
  "a program that reads a file by name": {
    source: `${SOLVE}printAll(require("fs").readFileSync("./input.txt", "utf8").split(require("os").EOL));`,
    flags: ONE_TEST,
    says: /in a file `\.\/input\.txt`[^]*passed/,
  },
};
