// Starts the page.

import { div, fill, h } from "./dom.ts";
import { compiled } from "./engine.ts";
import { applyTheme, header } from "./header.ts";
import { help } from "./help.ts";
import { isWorkAtRisk, keeping } from "./keep/storage.ts";
import { Router } from "./router.ts";
import { listenForDrops, listenForKeys } from "./shortcuts.ts";
import { notices, warn } from "./widgets/notices.ts";
import { language, say, setLanguage } from "./words/say.ts";

const router = new Router();
const banner = h("p", { className: "banner", role: "alert" });

function showRisk(): void {
  const words = isWorkAtRisk() ? say("web_not_kept") : "";
  if (banner.textContent !== words) banner.textContent = words;
}

function layOut(): void {
  document.documentElement.lang = language();
  document.body.dataset.drop = say("web_drop_here");
  fill(
    document.getElementById("page") ?? document.body,
    header(chooseLanguage),
    banner,
    div("columns", router.element, help.element),
    notices,
  );
  showRisk();
  void router.restart();
}

function chooseLanguage(code: string): void {
  setLanguage(code);
  layOut();
  if (!help.element.hidden) help.open();
  document.getElementById("language")?.focus();
}

help.tryExample = (file) => void router.goToPlay(file);

applyTheme();
layOut();
listenForKeys(router);
listenForDrops(router);
keeping.addEventListener("change", showRisk);
addEventListener("hashchange", () => void router.followAddress());
addEventListener("beforeunload", (event) => {
  if (isWorkAtRisk()) event.preventDefault();
});
// Of all that the page needs, browsers gained this last.
if (!CSS.supports("color", "light-dark(red, red)")) warn(say("web_old_browser"));
compiled.catch(() => warn(say("web_cannot_start")));
