// The keys and the dropping of files, which work anywhere on the page.

import { help } from "./help.ts";
import { isWorkAtRisk } from "./keep/storage.ts";
import type { Router } from "./router.ts";
import { inform } from "./widgets/notices.ts";
import { say } from "./words/say.ts";
import { takeFiles } from "./workbench/uploads.ts";

export function listenForKeys(router: Router): void {
  function action({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): (() => void) | undefined {
    const bench = router.current?.bench;
    if (document.querySelector("dialog[open]")) return undefined;
    const editor = bench?.editor.element.matches(":focus-within") ? bench.editor : undefined;
    if (key === "F1") return () => help.open(editor?.wordAtCursor ?? "");
    if (!bench) return undefined;
    if (shiftKey && altKey && code === "KeyF") return () => void bench.format();
    if (!ctrlKey && !metaKey) return undefined;
    // Out of habit people save, and would get a copy of the whole page.
    if (key === "s" && editor) return () => inform(say(isWorkAtRisk() ? "web_not_kept" : "web_kept"));
    return { Enter: () => bench.setup.run(), ".": () => bench.activity.stop() }[key];
  }

  const pressKey = (event: KeyboardEvent) => {
    const act = action(event);
    if (!act) return;
    event.preventDefault();
    event.stopPropagation();
    act();
  };
  addEventListener("keydown", pressKey, { capture: true });
}

export function listenForDrops(router: Router): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  const markDropping = (isOver: boolean) => document.body.classList.toggle("dropping", isOver);

  async function take(files: File[]): Promise<void> {
    if (!router.current?.receive) await router.goToPlay();
    if (router.current?.bench) await takeFiles(router.current.bench, files);
  }

  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    markDropping(true);
  });
  addEventListener("dragleave", () => markDropping(false));
  addEventListener("drop", (event) => {
    markDropping(false);
    if (!hasFiles(event)) return;
    // The browser would leave the page for the file.
    event.preventDefault();
    void take([...(event.dataTransfer?.files ?? [])]);
  });
}
