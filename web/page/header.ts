// The bar at the top: the jobs, the help, the language and the theme.

import { div, h, span } from "./dom.ts";
import { help } from "./help.ts";
import { setting } from "./keep/storage.ts";
import { button, select } from "./widgets/controls.ts";
import { icon } from "./widgets/icons.ts";
import { language, LANGUAGES, type MessageId, nameOfLanguage, say } from "./words/say.ts";

const JOB_NAMES = { play: "web_play", learn: "web_learn", grade: "web_grade", fight: "web_fight" } satisfies Record<
  string,
  MessageId
>;

export type JobName = keyof typeof JOB_NAMES;

const theme = setting("theme");

export function applyTheme(): void {
  const chosen = theme.get();
  if (chosen) document.documentElement.dataset.theme = chosen;
  else delete document.documentElement.dataset.theme;
}

/** Going back to the system's theme also goes back to following it. */
function switchTheme(): void {
  const isSystemDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const [system, other] = isSystemDark ? ["dark", "light"] : ["light", "dark"];
  if ((theme.get() ?? system) === system) theme.set(other);
  else theme.clear();
  applyTheme();
}

export function header(chooseLanguage: (code: string) => void): HTMLElement {
  const link = (job: JobName) =>
    h("a", { href: `#${job}`, id: `to-${job}` }, icon(job), span("words", say(JOB_NAMES[job])));
  const jobs = (Object.keys(JOB_NAMES) as JobName[]).map(link);
  const languages = select(
    say("web_language"),
    LANGUAGES.map((code) => [code, nameOfLanguage(code)]),
    language(),
    chooseLanguage,
  );
  languages.id = "language";
  for (const option of languages.options) option.lang = option.value;
  const logo = h("img", { src: document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href, alt: "" });
  return h(
    "header",
    { className: "top" },
    h("h1", {}, logo, "kata"),
    h("nav", { ariaLabel: say("web_jobs") }, ...jobs),
    div(
      "tools",
      button(say("web_help"), () => (help.element.hidden ? help.open() : help.close()), {
        icon: "help",
        kind: "quiet",
      }),
      languages,
      button(say("web_theme"), switchTheme, { icon: "theme", kind: "quiet bare" }),
    ),
  );
}

/** Each other job's link leads back to where the user left that job. */
export function markJob(current: JobName, lastPlace: (job: JobName) => string | undefined): void {
  for (const job of Object.keys(JOB_NAMES) as JobName[]) {
    const place = job === current ? undefined : lastPlace(job);
    const link = document.getElementById(`to-${job}`) ?? {};
    Object.assign(link, { ariaCurrent: job === current ? "page" : null, href: place ? `#${job}/${place}` : `#${job}` });
  }
}
