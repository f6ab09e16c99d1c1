import assert from "node:assert/strict";
import { EVERYWHERE, pageTest } from "../harness/playground.ts";

const WORK = 'print "¿50% + ñ & #1?"';

pageTest("work survives a reload, an example, a link and a file", EVERYWHERE, async (user) => {
  await user.open("#code=print%201%2B1");
  assert.equal(await user.code(), "print 1+1");
  await user.write(WORK);
  await user.reload();
  assert.equal(await user.code(), WORK);

  await user.press("Share");
  const link = await user.page.$eval("dialog input", ({ value }) => value);
  assert.equal(link, `${user.at.url}#code=${encodeURIComponent(WORK)}`);
  await user.press("Close");

  await user.press("Examples");
  await user.page.click("dialog .entry");
  const example = await user.code();
  await user.write("print 2");
  await user.press("Examples");
  await user.page.click("dialog .entry");
  assert.equal(await user.code(), example);

  await user.follow("#code=print%203%20%E2%82");
  await user.sees(".notice", "damaged");
  assert.match(await user.code(), /^print 3 /);
  await user.drop("shared.kata", "\ufeffprint 4\r\n");
  await user.sees(".cm-content", /^print 4$/);

  await user.press("Files");
  const files = (await user.texts(".file-list .entry")).join();
  for (const text of [WORK, "print 2", "print 3", "print 4"])
    assert.ok(files.includes(text), `${text} is not in ${files}`);
  await user.press("Delete shared.kata");
  await user.press("Undo");
  await user.press("Close");
  assert.equal(await user.code(), WORK);
});

pageTest("two tabs keep each other's work", EVERYWHERE, async (user) => {
  await user.open("#code=print%201");
  const other = await user.inAnotherTab();
  await other.open("");
  await other.write("print 2");
  await other.follow("#code=print%203");
  await other.sees(".cm-content", "print 3");
  await user.page.bringToFront();
  await user.sees(".cm-content", "print 2");
  await user.write("print 4");
  await user.press("Files");
  assert.deepEqual((await user.texts(".file-list .muted")).sort(), ["print 3", "print 4"]);
});

/** What version 1 of the format looks like. Later versions of the page must go on reading this. */
const STORED = {
  "kata/1/file/play/mío.kata": 'import "lib.kata"\nload grid "dots.rle"\nprint answer + grid.count',
  "kata/1/file/play/lib.kata": "let answer = 40",
  "kata/1/file/play/dots.rle": "x = 3, y = 1, rule = Langtons-Ant\nA.A!",
  "kata/1/open/play": "mío.kata",
  "kata/1/file/learn/rover/obstacles/obstacles.kata": "# half done",
  "kata/1/passed/rover/straight": "yes",
  "kata/1/file/grade/ant/solution.py": "# my ant",
  "kata/1/open/grade/ant": "solution.py",
  "kata/1/exam": "ant",
  "kata/1/extent": "whole",
  "kata/1/file/fight/bot.kata": "bot Kept {",
  "kata/1/language": "es",
  "kata/1/theme": "dark",
};

pageTest("what version 1 stored is still read", ["site"], async (user) => {
  await user.open("#learn");
  await user.page.evaluate((stored) => void Object.assign(localStorage, stored), STORED);
  await user.reload();
  await user.sees(".course", "1 de 5 resueltos");
  assert.equal(await user.page.$eval("html", ({ dataset }) => dataset.theme), "dark");
  await user.follow("#play");
  await user.run();
  await user.sees(".log", "42");
  for (const [place, text] of [
    ["#learn/rover/obstacles", "# half done"],
    ["#fight", "bot Kept {"],
    ["#grade", "# my ant"],
  ] as const) {
    await user.follow(place);
    await user.sees(".cm-content", text);
  }
  await user.sees(".field:nth-child(3) select:has([value=whole]:checked)", /./);
});

pageTest("with full storage the page says so, and keeps the work once there is room", ["site"], async (user) => {
  await user.open("#code=print%201");
  await user.page.evaluate(() => {
    for (let size = 1 << 22, number = 0; size > 0; number++) {
      try {
        localStorage.setItem(`kata/1/file/play/${number}.pgn`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  const work = `print "${"long ".repeat(30)}"`;
  await user.write(work);
  await user.sees(".banner", "not keeping");
  await user.press("Files");
  await user.press("Delete 0.pgn");
  await user.sees(".banner", /^$/);
  await user.reload();
  assert.equal(await user.code(), work);
});

pageTest("without storage the page still works, and loses nothing while it is open", ["site"], async (user) => {
  await user.page.evaluateOnNewDocument(
    'Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError") } })',
  );
  await user.open();
  await user.run("print 6 * 7");
  await user.sees(".log", "42");
  await user.sees(".banner", "not keeping");
  await user.page.select("#language", "es");
  await user.sees(".banner", "no está guardando");
  await user.sees(".cm-content", "print 6 * 7");
});
