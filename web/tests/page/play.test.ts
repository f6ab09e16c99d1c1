import assert from "node:assert/strict";
import { EVERYWHERE, pageTest } from "../harness/playground.ts";

const DRIVE = `place rover at (0, 0) facing N
drive rover "MMRM"
place ant at (0, 0) facing N
step ant 5
print "<img src=x onerror=alert(1)>", rover
save plateau "trip.svg"
test "sums" { expect 1 + 1 == 2 }`;

pageTest("Play opens on a picture, and shows all that a script does", EVERYWHERE, async (user) => {
  await user.open("");
  await user.sees(".player >>> #title", /\w/);
  assert.ok(await user.page.$eval(".player >>> canvas#canvas", (canvas) => canvas.width > 100));

  await user.write(DRIVE);
  await user.keys("Control", "Enter");
  await user.sees(".log .printed", "<img src=x onerror=alert(1)> (1, 2) E");
  await user.idle();
  assert.equal(await user.code(), DRIVE);
  assert.deepEqual(await user.texts(".log img"), []);
  await user.sees(".log .passed", "sums");
  await user.press("Grid");
  await user.sees(".player >>> #counter", "5 / 5");
  await user.press("Plateau");
  await user.sees(".player >>> #notes", "(1, 2) E");
  await user.press("Download trip.svg");
  assert.match(String(await user.downloaded("trip.svg")), /<svg/);

  await user.write('let steps = 2\n\nprint "é😀", stesp');
  await user.press("Run");
  await user.press("Go to line 3");
  assert.equal(await user.page.evaluate(() => String(getSelection())), "stesp");
  await user.press("Change to “steps”");
  await user.run();
  await user.sees(".log", "é😀 2");

  await user.run("fn f(n) {\n  return 1 / n\n}\nprint f(0)");
  await user.sees(".diagnostic .printed", "in `f`");

  await user.drop("dots.rle", "x = 3, y = 1, rule = Langtons-Ant\r\nA.A!\r\n");
  await user.sees(".notice", 'load grid "dots.rle"');
  await user.pick("Game.PGN", Buffer.from('[White "Muñoz"]\r\n\r\n1. f3 e5 2. g4 Qh4# 0-1\r\n', "latin1"));
  await user.sees(".chip", "Game.PGN");
  await user.run('load grid "dots.rle"\nload board "Game.PGN"\nprint grid.count, board.status, load_games("Game.PGN")');
  await user.sees(".log", /2 checkmate .*Mu\ufffdoz/);

  await user.pick("wide.kata", Buffer.from('\ufeffprint "año"\r\n', "utf16le"));
  await user.sees(".log", "año");
  await user.pick("old.kata", Buffer.from('print 1\r\nprint "año"\r\n', "latin1"));
  await user.sees(".notice", /old.kata is not in UTF-8.* line 2/);

  await user.run("let x = 1 2");
  await user.press("Help on “let”");
  await user.sees(".help .usage", /^let /);

  assert.deepEqual(
    user.at.requests.filter((path) => path !== "/some/class/"),
    [],
  );
});

pageTest("the editor colours, checks, completes, explains and formats", ["disk"], async (user) => {
  await user.open();
  await user.write("let step = 3\nplace ant at (0, 0) facing N\nstep ant stepp");
  await user.sees(".cm-lintRange-error", "stepp");
  assert.deepEqual(
    (await user.texts(".code-keyword")).filter((word) => word === "step"),
    ["step"],
  );
  await user.hover(".cm-lintRange-error");
  await user.sees(".cm-diagnosticAction", "Change to “step”");
  await user.page.click(".cm-diagnosticAction");
  await user.sees(".cm-line", /^step ant step$/);

  await user.hover(".cm-line:nth-child(2) .code-keyword");
  await user.sees(".cm-tooltip .usage", "place ant");

  await user.write("let distance   =  [1,2]\n");
  await user.page.keyboard.type("print dista");
  await user.sees(".cm-tooltip-autocomplete", "distance");
  await user.keys("Tab");
  await user.sees(".cm-line", /^print distance$/);
  await user.press("Format");
  await user.sees(".cm-line", "let distance = [1, 2]");
});

pageTest("the editor adds and removes nothing that the user did not mean", ["disk"], async (user) => {
  await user.open();
  await user.write("");
  await user.page.keyboard.type("for i in 0..2 {\nif i > 0 {\nprint 1\n} else {\nprint 2\n}\n}\nprint 3");
  const nested = "for i in 0..2 {\n  if i > 0 {\n    print 1\n  } else {\n    print 2\n  }\n}\nprint 3";
  assert.equal(await user.code(), nested);
  await user.write("if true {\n  if true {\n    \n}");
  await user.keys("ArrowUp");
  await user.keys("End");
  await user.page.keyboard.type("}");
  assert.equal(await user.code(), "if true {\n  if true {\n  }\n}");

  await user.run("let total = 1\nprint totl");
  await user.page.focus(".cm-content");
  await user.page.keyboard.type(" + 1\nprint 3");
  await user.press("Change to “total”");
  assert.equal(await user.code(), "let total = 1\nprint total + 1\nprint 3");
  await user.run("let total = 1\nprint totl");
  await user.write("print 12345");
  await user.press("Change to “total”");
  await user.sees(".notice", "has changed since the run");
  assert.equal(await user.code(), "print 12345");

  await user.page.click(".file-name", { count: 3 });
  await user.page.keyboard.type("renamed\n");
  await user.page.focus(".cm-content");
  await user.keys("Control", "z");
  assert.equal(await user.code(), "let total = 1\nprint totl");
  await user.reload();
  assert.equal(await user.code(), "let total = 1\nprint totl");

  const name = `${"apertura-".repeat(12)}peón.pgn`;
  await user.drop(name.normalize("NFD"), "1. f3 e5 2. g4 Qh4#");
  await user.sees(".chip", name);
  await user.run(`load board "${name}"\nprint board.status`);
  await user.sees(".log", "checkmate");
});

pageTest("the prompt remembers, and the help is searched", ["disk"], async (user) => {
  await user.open("#code=let%20seven%20%3D%207");
  await user.press("Prompt");
  await user.press("Continue from the script");
  await user.sees(".prompt .log", "now has the names");
  await user.page.keyboard.type("fn twice(n) {\nreturn 2 * n }\ntwice(seven) + 100\n");
  await user.sees(".prompt .printed", "114");
  await user.keys("ArrowUp");
  assert.equal(await user.page.$eval("textarea", ({ value }) => value), "twice(seven) + 100");

  await user.press("Help");
  await user.page.keyboard.type("drive");
  await user.sees(".help [aria-busy=false] article:first-child .usage", /^drive/);
  await user.page.click(".help article:first-child button");
  await user.sees(".cm-content", "drive");

  await user.run("print nobody");
  await user.press("name::unknown");
  await user.sees(".help .usage", "name::unknown");
});
