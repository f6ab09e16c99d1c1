import assert from "node:assert/strict";
import { EVERYWHERE, pageTest } from "../harness/playground.ts";

const BOT = 'bot Mine "<b>Sweep</b>" {\n  on volley { fire up * (arena.height + 1) from slot 1 }\n}';

pageTest("Fight ranks a bot among the classics, and replays any pairing", EVERYWHERE, async (user) => {
  await user.open(
    `#v=1&to=fight&name=mine.kata&code=${encodeURIComponent("bot Mine { on volley { fire upp from slot 0 } }")}`,
  );
  await user.run();
  await user.sees(".diagnostic", "upp");
  assert.deepEqual(await user.texts(".standings table"), []);

  await user.run(BOT);
  await user.sees(".standings h2", /<b>Sweep<\/b> is number \d+ of 13/);
  assert.equal((await user.texts(".standings tbody tr")).length, 13);
  await user.page.click('.standings button[title$="against Terminator"]');
  await user.sees(".player >>> #words", /<b>Sweep<\/b>[^]*Terminator|Terminator[^]*<b>Sweep<\/b>/);

  const sniper = await user.page.$$eval(".pairing option", (all) => all.find(({ text }) => text === "Sniper")?.value);
  await user.page.select(".pairing select", sniper ?? "");
  await user.sees(".player >>> #words", "Sniper");
});
