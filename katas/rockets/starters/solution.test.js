const assert = require("node:assert/strict");
const { test } = require("node:test");
const { aim } = require("./solution.js");

test("it fires from the last slot that stands", () => {
  const { slot, path } = aim(0, [2], Array(9).fill(".".repeat(15)));
  assert.equal(slot, 2);
  assert.match(path, /^[0-7]+$/);
});
