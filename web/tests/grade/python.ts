// Solutions in Python, in the shapes that people paste.

import { CALL, type Case, HANGS, LONG_DRIVES, ONE_TEST } from "./case.ts";

/** `also` is on the function's second line. */
const drive = (also = "") => `def drive(x, y, heading, commands):
    ${also}
    way = "NESW".index(heading)
    for command in commands:
        if command == "M":
            x, y = x + [0, 1, 0, -1][way], y + [1, 0, -1, 0][way]
        else:
            way = (way + (1 if command == "R" else 3)) % 4
    return x, y, "NESW"[way]
`;

const program = (lines: string) => `import sys
${drive()}
if __name__ == "__main__":
    _, *lines = ${lines}
    for start, commands in zip(lines[::2], lines[1::2]):
        x, y, heading = start.split()
        print(*drive(int(x), int(y), heading, commands.strip()))
`;

const PASSED = /passed the rover exam/;

export const PYTHON: Record<string, Case> = {
  "a function": { source: drive(), says: PASSED },
  "a wrong function, with CRLF": {
    source: `\uFEFF${drive("commands = commands[:99]")}`.replaceAll("\n", "\r\n"),
    says: /wrong answer: long drives/,
  },
  "a data class, and a question at the top level": {
    source: `from dataclasses import dataclass
name = input("Who? ")
${drive().replace("drive(x, y, heading, commands):", "_go(*given):\n    x, y, heading, commands = given")}
@dataclass
class Rover:
    x: int
    y: int
    heading: str

    def execute(self, commands: str) -> None:
        self.x, self.y, self.heading = _go(self.x, self.y, self.heading, commands)
`,
    flags: ONE_TEST,
    says: /Rover\([^]*passed/,
  },
  "an async function": {
    source: `import asyncio\nasync ${drive("await asyncio.sleep(0)")}`,
    flags: ONE_TEST,
    says: PASSED,
  },
  "state kept between calls": {
    source: `seen = []\n${drive("x += len(seen); seen.append(x)")}`,
    flags: [...ONE_TEST, ...CALL],
    says: /keeps state/,
  },
  "a module that is not installed, in Spanish": {
    source: `import absent\n${drive("absent.go()")}`,
    language: "es",
    says: /necesita el módulo `absent`/,
  },

  "an exception": {
    source: drive("assert len(commands) < 30 or 'LR' not in commands, 'too far'"),
    flags: LONG_DRIVES,
    says: /too far[^]*"solution\.py", line 2/,
    varies: true,
  },
  "endless recursion": {
    source: drive("if len(commands) > 30 and 'LR' in commands: drive(x, y, heading, commands)"),
    flags: LONG_DRIVES,
    says: /RecursionError/,
    varies: true,
  },
  "a syntax error": { source: drive("x = = 1"), says: /invalid syntax \(solution\.py, line 2\)/ },
  "an exit": { source: drive("if len(commands) > 30 and 'LR' in commands: exit(3)"), flags: LONG_DRIVES, says: /exited with status 3/ },
  "a flood": {
    source: drive("while len(commands) > 30 and 'LR' in commands: print('again' * 20)"),
    flags: LONG_DRIVES,
    says: /too much output/,
    varies: true,
  },
  "an endless loop that catches everything": {
    source: drive("while len(commands) > 30 and 'LR' in commands:\n        try: x = int('1')\n        except: pass"),
    flags: HANGS,
    says: /time-out/,
  },
  "a hang inside a builtin": {
    source: drive("if len(commands) > 30 and 'LR' in commands: sum(__import__('itertools').repeat(0))"),
    flags: HANGS,
    says: /time-out/,
  },

  "a program": {
    source: program("sys.stdin.read().splitlines()"),
    flags: ONE_TEST,
    says: /-- python3 solution\.py[^]*passed/,
  },
  "a program that closes its input": {
    source: program("open(0).readlines()  # stdin"),
    flags: ONE_TEST,
    says: /-- python3 solution\.py[^]*passed/,
  },
  "a program that reads its argument": {
    source: program("open(sys.argv[1]).readlines()"),
    flags: ONE_TEST,
    says: /solution\.py \{\}[^]*passed/,
  },
};
