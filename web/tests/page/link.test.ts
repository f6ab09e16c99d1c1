import assert from "node:assert/strict";
import { test } from "node:test";
import { formatLink, type Link, parseLink } from "../../page/keep/link.ts";

const script = (text: string): Link => ({ place: ["play"], file: { name: undefined, text } });

/** People have such links in their notes, so later versions must go on opening them. */
const LINKS: Record<string, Link> = {
  "": { place: ["play"] },
  "#learn/rover/straight": { place: ["learn", "rover", "straight"] },
  "#code=print%201%2B1": script("print 1+1"),
  "#code=print%201+1": script("print 1+1"),
  "#code=print%20%22a&code=b&v=2%22": script('print "a&code=b&v=2"'),
  "#code=a%0D%0Ab": script("a\nb"),
  "#code=print%207%20%%202+1": { ...script("print 7 % 2+1"), problem: "damaged" },
  "#code=%C3%B1%C3": { ...script("ñ\ufffd"), problem: "damaged" },
  "#v=1&to=fight&name=bot.kata&code=bot": { place: ["fight"], file: { name: "bot.kata", text: "bot" } },
  "#v=1&to=grade/ant&name=a%26b.py&code=x%3D1": { place: ["grade", "ant"], file: { name: "a&b.py", text: "x=1" } },
  "#v=1&to=fight&na": { place: ["fight"], problem: "damaged" },
  "#v=2&to=fight&code=x": { place: ["play"], problem: "newer" },
};

test("each form of link means what it did", () => {
  for (const [hash, link] of Object.entries(LINKS)) assert.deepEqual(parseLink(hash), link, hash);
});

test("a link gives back any text, and has no punctuation at which a chat program would end it", () => {
  const file = { name: "año 2&code=.js", text: "f('ñ😀') * !x % 2 + \"#&\"\n\tend." };
  const hash = formatLink(["grade", "rover"], file);
  assert.deepEqual(parseLink(hash), { place: ["grade", "rover"], file });
  assert.doesNotMatch(hash, /[ !'()*]|\.$/);
});
