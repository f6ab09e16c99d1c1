import assert from "node:assert/strict";
import { EVERYWHERE, pageTest } from "../harness/playground.ts";
import { serve } from "../harness/server.ts";

const rover = (limit: number) => `function drive(x, y, heading, commands) {
  let way = "NESW".indexOf(heading);
  for (const command of commands.slice(0, ${limit})) {
    if (command === "M") [x, y] = [x + [0, 1, 0, -1][way], y + [1, 0, -1, 0][way]];
    else way = (way + (command === "R" ? 1 : 3)) % 4;
  }
  return x + " " + y + " " + "NESW"[way];
}`;

const PYTHON = `def drive(x, y, heading, commands):
    way = "NESW".index(heading)
    for command in commands:
        if command == "M":
            x, y = x + [0, 1, 0, -1][way], y + [1, 0, -1, 0][way]
        else:
            way = (way + (1 if command == "R" else 3)) % 4
    return x, y, "NESW"[way]`;

pageTest("Grade finds the bug in a function, a step at a time or whole", EVERYWHERE, async (user) => {
  await user.open("#grade/rover");
  await user.sees(".reading", "rectangular plateau");
  await user.run(rover(99));
  await user.sees(".report-page >>> .failure", "long drives");

  await user.page.select(".field:nth-child(3) select", "whole");
  await user.run(rover(Infinity));
  await user.sees(".verdict", /Passed: (\d+) of \1 tests right/);
  await user.press("Download the report");
  assert.match(String(await user.downloaded("report.html")), /^<!doctype html>/);

  await user.page.select(".field:nth-child(2) select", ".kata");
  await user.page.select(".field:nth-child(3) select", "next");
  await user.run();
  await user.sees(".report-page >>> .failure", "expected");

  assert.ok(!user.at.requests.some((path) => path.includes("pyodide")));
  await user.page.select(".field:nth-child(2) select", ".py");
  if (user.at.place === "disk") {
    await user.sees(".caution", "Python needs the kata site");
  } else {
    await user.page.type(".options input", "--test 'long drives'");
    await user.run(PYTHON);
    await user.sees(".verdict", "Passed: 1 of 1");
  }
  await user.page.select(".field:nth-child(2) select", ".js");
  assert.equal(await user.code(), rover(Infinity));
});

pageTest("JavaScript from a link waits to be asked, and then reaches no other origin", EVERYWHERE, async (user) => {
  // Firefox reports each request that it blocks as an error of the page.
  user.page.removeAllListeners("pageerror");
  const other = await serve(import.meta.dirname);
  const attempts = [
    `const request = new XMLHttpRequest(); request.open("GET", "${other.url}request", false); request.send()`,
    `importScripts("${other.url}script")`,
    `fetch("${other.url}fetch").catch(() => {})`,
    `import("${other.url}module").catch(() => {})`,
    `new WebSocket("${other.url.replace("http", "ws")}socket")`,
  ];
  const source = `function drive(x, y, heading, commands) {
${attempts.map((attempt) => `  try { (0, eval)(${JSON.stringify(attempt)}) } catch {}`).join("\n")}
  throw new Error("tried" + " them all");
}`;
  try {
    await user.open(`#v=1&to=grade/rover&name=solution.js&code=${encodeURIComponent(source)}`);
    await user.sees(".notice", "has not been run");
    await user.reload();
    await user.sees(".cm-content", "them all");
    await user.press("Report");
    await user.sees(".report", "Write or paste");
    assert.deepEqual(await user.texts(".status"), [""]);

    await user.run();
    await user.sees(".report-page >>> main", "tried them all");
    const fromPage = await user.page.evaluate(
      (url) =>
        fetch(url, { mode: "no-cors" }).then(
          () => "sent",
          () => "refused",
        ),
      other.url,
    );
    assert.equal(fromPage, "refused");
    assert.deepEqual(other.requests, []);
  } finally {
    other.close();
  }
});

pageTest("Stop ends a solution that hangs", ["disk"], async (user) => {
  await user.open("#grade/rover");
  await user.write("function drive(x, y, heading, commands) { for (;;); }");
  await user.keys("Control", "Enter");
  await user.sees(".status.busy", /./);
  await user.press("Stop");
  await user.sees(".status", "Stopped");
  await user.run(rover(0));
  await user.sees(".report-page >>> .failure", "wrong answer");
});
