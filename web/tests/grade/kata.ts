// Solutions in kata, which are programs.

import { readFileSync } from "node:fs";
import { type Case, HANGS, LONG_DRIVES } from "./case.ts";

const RIGHT = readFileSync(new URL("../../../scripts/solutions/rover.kata", import.meta.url), "utf8");
const onLongInput = (statement: string) => `if input().len() > 60 and input().contains("LR") {\n  ${statement}\n}\n${RIGHT}`;

export const KATA: Record<string, Case> = {
  "a script": { source: RIGHT, says: /passed the rover exam/ },
  "a wrong script": {
    source: RIGHT.replace("rover.x, rover.y", "rover.y, rover.x"),
    flags: ["--next"],
    says: /wrong answer/,
  },
  "an error": { source: onLongInput("print [1][input().len()]"), flags: LONG_DRIVES, says: /run::index/ },
  "an endless loop": { source: onLongInput("while true {}"), flags: HANGS, says: /time-out/ },
  "a flood": {
    source: onLongInput(`while true { print "again" * 20 }`),
    flags: LONG_DRIVES,
    says: /too much output/,
    varies: true,
  },
};
