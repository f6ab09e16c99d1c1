// The table of a tournament, in which each rival's row leads to a replay.

import type { Standing, Standings } from "../../../worker/protocol.ts";
import { type Child, div, h, span } from "../../dom.ts";
import { button } from "../../widgets/controls.ts";
import { paragraph } from "../../words/prose.ts";
import { decimal, say } from "../../words/say.ts";

/** The best of the user's bots. */
export const championOf = ({ table }: Standings) => table.find(({ own }) => own);

export function wordStandings(standings: Standings): string {
  const champion = championOf(standings);
  if (!champion) return say("web_no_bot");
  return say("web_bot_place", { name: champion.name, rank: champion.rank, count: standings.table.length });
}

export function standingsTable(standings: Standings, watch: (entries: [number, number]) => void): Child[] {
  const champion = championOf(standings);
  const most = Math.max(1, ...standings.table.map(({ points }) => points));
  const taken = (by: Standing, from: Standing) =>
    Math.round((standings.points[by.entry]?.[from.entry] ?? 0) * standings.rounds);

  function pairing(own: Standing, rival: Standing): HTMLElement {
    const [won, lost] = [taken(own, rival), taken(rival, own)];
    const score = `${won} – ${lost}`;
    const replay = button(score, () => watch([own.entry, rival.entry]), { icon: "run", kind: "quiet" });
    replay.ariaLabel = replay.title = say("web_watch_pairing", { score, own: own.name, rival: rival.name });
    replay.classList.add(won > lost ? "won" : won < lost ? "lost" : "drawn");
    return replay;
  }

  function row(standing: Standing): HTMLElement {
    const { rank, name, points, margin, forfeits, own } = standing;
    const bar = span("bar");
    bar.style.setProperty("--share", String(points / most));
    return h(
      "tr",
      { className: own ? "own" : "" },
      h("td", { className: "number muted" }, String(rank)),
      h(
        "th",
        { scope: "row" },
        name,
        forfeits > 0 && h("small", { className: "wrong" }, say("web_forfeits", { count: forfeits })),
      ),
      h(
        "td",
        {},
        div(
          "points",
          span("number", decimal(points, 0)),
          span("muted margin", margin > 0 && `±${decimal(margin, 0)}`),
          bar,
        ),
      ),
      h("td", {}, champion && champion !== standing && pairing(champion, standing)),
    );
  }

  const headings = ["#", say("web_bot"), say("web_points"), champion ? say("web_score_against") : ""];
  const head = h("thead", {}, h("tr", {}, ...headings.map((words) => h("th", { scope: "col" }, words))));
  return [
    h("h2", {}, wordStandings(standings)),
    h("table", {}, head, h("tbody", {}, ...standings.table.map(row))),
    paragraph(say("web_standings_about", { rounds: standings.rounds }), "muted small"),
  ];
}
