// Shows the view that the address names, and opens the file that a link carries.

import { fill, h, isStacked } from "./dom.ts";
import { type JobName, markJob } from "./header.ts";
import { help } from "./help.ts";
import { fight } from "./jobs/fight/fight.ts";
import { grade } from "./jobs/grade/grade.ts";
import { learn } from "./jobs/learn/learn.ts";
import { play } from "./jobs/play/play.ts";
import type { Job, View } from "./jobs/view.ts";
import { type Link, parseLink, type SharedFile } from "./keep/link.ts";
import { closeDialogs } from "./widgets/dialog.ts";
import { clearNotice, warn } from "./widgets/notices.ts";
import { paragraph } from "./words/prose.ts";
import { say } from "./words/say.ts";
import { wordFailure } from "./workbench/activity.ts";

const JOBS: Record<JobName, Job> = { play, learn, grade, fight };

const isJob = (name: string): name is JobName => Object.hasOwn(JOBS, name);

/** A view is kept while the user is in another job, with its results and its history of edits. */
interface Kept {
  place: string;
  view: Promise<View>;
  life: AbortController;
  hasBegun: boolean;
}

export class Router {
  readonly element = h("main", { tabIndex: -1 });
  current: View | undefined;
  readonly #kept = new Map<JobName, Kept>();
  #visits = 0;

  /** Makes every view anew, as for another language. */
  async restart(): Promise<void> {
    this.current?.bench?.activity.stop();
    for (const { life } of this.#kept.values()) life.abort();
    this.#kept.clear();
    await this.followAddress();
  }

  async followAddress(): Promise<void> {
    const link = parseLink(location.hash);
    const shown = this.#go(link);
    if (link.problem) warn(say(link.problem === "newer" ? "web_link_newer" : "web_link_damaged"));
    await shown;
  }

  /** Goes to Play, and leaves a way back. */
  async goToPlay(file?: SharedFile): Promise<void> {
    if (parseLink(location.hash).place[0] !== "play") history.pushState(null, "", "#play");
    await this.#go({ place: ["play"], file });
  }

  async #go({ place: [name = "", ...rest], file }: Link): Promise<void> {
    const job = isJob(name) && !(file && name === "learn") ? name : "play";
    const place = job === name ? rest : [];
    const visit = ++this.#visits;
    const focused = this.element.contains(document.activeElement) ? document.activeElement : null;
    this.current?.bench?.activity.stop();
    closeDialogs();
    clearNotice();
    if (isStacked()) help.close();
    markJob(job, (other) => this.#kept.get(other)?.place);

    const kept = this.#keep(job, place);
    if (!this.element.hasChildNodes()) fill(this.element, paragraph(say("web_loading"), "reading muted"));
    const view = await kept.view.catch((error: unknown) => void wordFailure(error));
    if (!view || visit !== this.#visits) return;
    this.current = view;
    document.title = `${view.title} · kata`;
    fill(this.element, view.element);
    // The keyboard stays with a control that the new view has too.
    if (focused) (document.getElementById(focused.id) ?? this.element).focus();
    scrollTo(0, 0);
    if (!kept.hasBegun) view.begin?.();
    kept.hasBegun = true;
    if (!file) return;
    view.receive?.(file);
    // A reload is to show the user's edits, and not the link's text again.
    history.replaceState(null, "", `#${[job, ...place].join("/")}`);
  }

  #keep(job: JobName, place: string[]): Kept {
    const old = this.#kept.get(job);
    // The overview of the courses is made anew, for the progress since.
    if (old?.place === place.join("/") && (job !== "learn" || place.length > 0)) return old;
    old?.life.abort();
    const life = new AbortController();
    const kept = {
      place: place.join("/"),
      view: Promise.resolve(JOBS[job](place, life.signal)),
      life,
      hasBegun: false,
    };
    this.#kept.set(job, kept);
    return kept;
  }
}
