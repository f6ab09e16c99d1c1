//! A tournament as a page: the standings, the matrix, and a replay of each pairing's typical duel.

use std::fmt::{self, Formatter};

use super::replay;
use super::table::title as rounds_played;
use crate::engines::rockets::{MAX_SAMPLED_BOTS, Pairing, Standing, Standings};
use crate::language::Language;
use crate::picture::html::{document, escape};
use crate::picture::page;
use crate::progress::{ProgressCallback, Stopped};

/// The matrix, and with it the replays, are of this many of the best bots. A replay takes about
/// 10 KB.
const MATRIX_BOTS: usize = 48;

/// The points of one duel.
const POINTS: f64 = 6.0;

/// The callback is told how many duels have been drawn.
pub fn tournament_page(
    standings: &Standings,
    title: Option<&str>,
    language: Language,
    progress: ProgressCallback,
) -> Result<String, Stopped> {
    let page = Page { standings, lines: standings.table(), language };
    let title = title.unwrap_or(language.pick("Rocket Bots tournament", "Torneo de Rocket Bots"));
    let timelines = page.timelines(progress)?;
    let body = fmt::from_fn(|out| {
        writeln!(out, "<style>\n{}</style>", include_str!("page.css"))?;
        let played = rounds_played(standings, language);
        writeln!(out, "<h1>{}</h1>\n<p class=\"muted\">{played}</p>", escape(title))?;
        page.ranking(out)?;
        page.matrix(out)?;
        out.write_str(&timelines)?;
        write!(
            out,
            "<dialog aria-labelledby=\"title\">\n{}</dialog>\n{}",
            page::player(language),
            page::script()
        )
    });
    Ok(document(title, language, &body.to_string()))
}

struct Page<'a> {
    standings: &'a Standings,
    lines: Vec<Standing>,
    language: Language,
}

impl Page<'_> {
    fn best(&self) -> &[Standing] {
        &self.lines[..self.lines.len().min(MATRIX_BOTS)]
    }

    fn ranking(&self, out: &mut Formatter) -> fmt::Result {
        let [heading, points, each, forfeits] = self.language.pick(
            ["Standings", "points", "a duel", "forfeits"],
            ["Clasificación", "puntos", "por duelo", "abandonos"],
        );
        let any_forfeit = self.lines.iter().any(|line| line.forfeits > 0);
        let duels = (self.standings.rounds() * (self.lines.len() as u64 - 1)) as f64;
        writeln!(out, "<section class=\"card\"><h2>{heading}</h2><div class=\"scrolls\">")?;
        write!(out, "<table id=\"standings\"><thead><tr><td></td><th>bot</th>")?;
        for column in [points, each].into_iter().chain(any_forfeit.then_some(forfeits)) {
            write!(out, "<th class=\"number\">{column}</th>")?;
        }
        writeln!(out, "<td></td></tr></thead><tbody>")?;
        for Standing { rank, name, points, margin, forfeits, .. } in &self.lines {
            let each = *points as f64 / duels;
            write!(out, "<tr><td class=\"number muted\">{rank}</td><th>{}</th>", escape(name))?;
            write!(out, "<td class=\"number\">{points}")?;
            if *margin > 0 {
                write!(out, " <span class=\"muted\">±{margin}</span>")?;
            }
            write!(out, "</td><td class=\"number\">{each:.2}</td>")?;
            if any_forfeit {
                write!(out, "<td class=\"number\">{forfeits}</td>")?;
            }
            let width = 100.0 * each / POINTS;
            writeln!(out, "<td class=\"bar\"><div style=\"width: {width:.1}%\"></div></td></tr>")?;
        }
        writeln!(out, "</tbody></table></div>")?;
        if self.lines.iter().any(|line| line.margin > 0) {
            let margin = self.language.pick(
                "The number after ± is the margin that luck leaves: 95 times in 100, a total is that \
                 close to what the bot makes on average. Bots that are nearer than their margins may \
                 change places if they play again.",
                "El número tras ± es el margen que deja la suerte: 95 veces de cada 100, un total \
                 queda así de cerca de lo que el bot consigue de media. Los bots que distan menos que \
                 sus márgenes pueden cambiar de puesto si vuelven a jugar.",
            );
            writeln!(out, "<p id=\"margin\" class=\"muted\">{margin}</p>")?;
        }
        writeln!(out, "</section>")
    }

    fn matrix(&self, out: &mut Formatter) -> fmt::Result {
        let [heading, caption, only] = self.language.pick(
            [
                "Who beats whom",
                "Points a duel, out of 6, that each row took from each column.",
                "It lists the best",
            ],
            [
                "Quién gana a quién",
                "Puntos por duelo, de 6, que cada fila ganó a cada columna.",
                "Solo figuran los mejores",
            ],
        );
        write!(out, "<section class=\"card\"><h2>{heading}</h2><p class=\"muted\">{caption}")?;
        write!(out, " <span class=\"invitation\">{}</span>", self.invitation())?;
        if self.best().len() < self.lines.len() {
            write!(out, " {only} {MATRIX_BOTS}.")?;
        }
        write!(out, "</p><div class=\"scrolls\"><table id=\"matrix\"><thead><tr><td></td>")?;
        for line in self.best() {
            write!(out, "<th scope=\"col\"><span>{}</span></th>", escape(&line.name))?;
        }
        writeln!(out, "</tr></thead><tbody>")?;
        for line in self.best() {
            write!(out, "<tr><th scope=\"row\">{}</th>", escape(&line.name))?;
            self.best().iter().try_for_each(|other| self.cell(out, line, other))?;
            writeln!(out, "</tr>")?;
        }
        writeln!(out, "</tbody></table></div></section>")
    }

    fn invitation(&self) -> &'static str {
        if self.lines.len() as u64 > MAX_SAMPLED_BOTS {
            return self.language.pick(
                "Choose one to watch that pair's first duel, which may not be typical.",
                "Elige uno para ver el primer duelo de esa pareja, que puede no ser típico.",
            );
        }
        self.language.pick(
            "Choose one to watch the duel whose score came nearest to it.",
            "Elige uno para ver el duelo cuyo resultado más se le acercó.",
        )
    }

    fn cell(&self, out: &mut Formatter, line: &Standing, other: &Standing) -> fmt::Result {
        let Some(pairing) = self.standings.pairing(line.entry, other.entry) else {
            return write!(out, "<td></td>");
        };
        let points = pairing.points[usize::from(line.entry > other.entry)];
        let each = points as f64 / self.standings.rounds() as f64;
        let lead = 2.0 * each / POINTS - 1.0;
        write!(
            out,
            r##"<td><a href="#{}" class="{}" style="--lead: {:.2}" title="{} vs {}">{each:.1}</a></td>"##,
            timeline_name(pairing),
            if lead < 0.0 { "lost" } else { "won" },
            lead.abs(),
            escape(&line.name),
            escape(&other.name),
        )
    }

    fn timelines(&self, progress: ProgressCallback) -> Result<String, Stopped> {
        let is_listed = |entry: &usize| self.best().iter().any(|line| line.entry == *entry);
        let listed =
            self.standings.pairings().iter().filter(|pair| pair.entries.iter().all(is_listed));
        let mut timelines = String::new();
        for (drawn, pairing) in (0..).zip(listed) {
            progress(drawn)?;
            let timeline = replay::timeline(pairing, self.standings.rounds(), self.language);
            timelines += &page::timeline_element(&timeline_name(pairing), timeline);
        }
        Ok(timelines)
    }
}

fn timeline_name(Pairing { entries: [bottom, top], .. }: &Pairing) -> String {
    format!("duel-{}-{}", bottom + 1, top + 1)
}
