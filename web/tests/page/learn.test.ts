import assert from "node:assert/strict";
import { course } from "../../bundle/content.ts";
import { EVERYWHERE, pageTest } from "../harness/playground.ts";

const solutionOf = (id: string) => course().exercises.find((each) => each.kata === "rover" && each.id === id)?.solution;

pageTest("Learn checks an exercise, and keeps the work and the progress", EVERYWHERE, async (user) => {
  await user.open("#learn");
  await user.page.click(".course .button");
  await user.sees(".player >>> #title", "Plateau");
  assert.deepEqual(await user.texts(".verdict"), []);
  const start = await user.code();
  assert.doesNotMatch(start, /# @/);

  await user.run();
  await user.sees(".verdict", "Not yet");
  await user.run("drive rover (");
  await user.sees(".diagnostic", "Go to line 1");
  assert.deepEqual(await user.texts(".verdict"), []);
  await user.sees(".player >>> #title", "Plateau");

  await user.run(solutionOf("straight"));
  await user.sees(".verdict", "Solved!");
  await user.reload();
  assert.equal(await user.code(), solutionOf("straight"));
  await user.press("Start again");
  assert.equal(await user.code(), start);
  await user.press("Undo");
  assert.equal(await user.code(), solutionOf("straight"));

  await user.run();
  await user.press("Next exercise");
  await user.sees(".steps [aria-current]", "2");
  await user.press("Learn");
  await user.sees(".course", "1 of 5 solved");
});

pageTest("a check that would never end says so, at the learner's line", ["disk"], async (user) => {
  await user.open("#learn/rover/spiral");
  const endless = 'fn explore() { if plateau.goals != [(4, 2)] { while true {} }; explore_well() }\nfn explore_well()';
  await user.run(solutionOf("spiral")?.replace("fn explore()", endless));
  await user.sees(".verdict", "an endless loop");
  await user.sees(".diagnostic", "more than 20000000 operations");
});
