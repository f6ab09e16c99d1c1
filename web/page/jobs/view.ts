// What the page's frame needs of each job.

import type { SharedFile } from "../keep/link.ts";
import type { Workbench } from "../workbench/workbench.ts";

export interface View {
  element: HTMLElement;
  /** For the browser's tab. */
  title: string;
  bench?: Workbench;
  /** Called when it is first in sight. */
  begin?(): void;
  /** Opens a file from a link. A view without this takes no files at all. */
  receive?(file: SharedFile): void;
}

/** `place` is what follows the job's name in the address. The view ends when `signal` aborts. */
export type Job = (place: string[], signal: AbortSignal) => View | Promise<View>;

/** Runs what came with the page to its end, and any other script only for a moment. */
export function preview(bench: Workbench, work: () => Promise<string>): void {
  void (bench.isUntouched ? bench.activity.start(work) : bench.activity.preview(work));
}
