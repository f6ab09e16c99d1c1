import assert from "node:assert/strict";
import { pageTest, type User } from "../harness/playground.ts";

const focused = ({ page }: User) =>
  page.evaluate(() => {
    const element = document.activeElement?.shadowRoot?.activeElement ?? document.activeElement;
    return element?.ariaLabel ?? element?.textContent.slice(0, 40);
  });

async function tabTo(user: User, name: string): Promise<void> {
  for (let presses = 0; presses < 30; presses++) {
    await user.keys("Tab");
    if ((await focused(user)) === name) return;
  }
  assert.fail(`Tab never reached ${name}`);
}

pageTest("the keyboard alone reaches the editor, leaves it, and works the player", ["disk"], async (user) => {
  const script = 'place rover at (0, 0) facing N\ndrive rover "MMM"';
  await user.open(`#code=${encodeURIComponent(script)}`);
  await tabTo(user, "Run");
  await user.keys("Enter");
  await user.idle();
  await tabTo(user, "Code editor");
  await user.keys("Tab");
  assert.notEqual(await focused(user), "Code editor");
  assert.equal(await user.code(), script);

  await user.keys("Shift", "Tab");
  await user.keys("Enter");
  await user.keys("Tab");
  assert.equal(await user.code(), `\n  ${script}`);
  await user.keys("Escape");
  await tabTo(user, "First step");
  await user.keys("Home");
  await user.keys("ArrowRight");
  await user.sees(".player >>> #counter", "1 / 3");

  await user.keys("F1");
  assert.equal(await focused(user), "Search the help");
  await user.keys("Escape");
  assert.equal(await focused(user), "First step");
});

pageTest(
  "a Spanish browser on a phone gets Spanish pages that fit, with a name on every control",
  ["disk"],
  async (user) => {
    await user.page.evaluateOnNewDocument(
      'Object.defineProperty(navigator, "languages", { value: ["gn", "es-AR", "en"] })',
    );
    await user.page.setViewport({ width: 360, height: 740 });
    await user.open();
    await user.run("print nadie");
    await user.sees(".diagnostic", "Ir a la línea 1");
    assert.equal(await user.page.$eval("html", ({ lang }) => lang), "es");

    const places = {
      "#learn": ".course",
      "#learn/rover/maze": ".player",
      "#grade": ".reading",
      "#fight": ".standings table",
      "#play": ".diagnostic",
    };
    for (const [place, selector] of Object.entries(places)) {
      await user.follow(place);
      await user.page.waitForSelector(selector, { visible: true });
      const { overflow, nameless } = await user.page.evaluate(() => ({
        overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
        nameless: [...document.querySelectorAll("a, button, select, input, textarea")]
          .filter(
            (each) =>
              !each.ariaLabel &&
              !each.closest("label") &&
              !each.textContent.trim() &&
              !each.querySelector("[aria-label]"),
          )
          .map((each) => each.className),
      }));
      assert.deepEqual({ place, overflow, nameless }, { place, overflow: 0, nameless: [] });
    }

    await user.page.select("#language", "en");
    await user.reload();
    await user.sees(".toolbar", "Run");
  },
);
