//! A tournament as a page: the standings, the matrix, and a replay of each pairing's typical duel.

use std::fmt::{self, Formatter};

use super::replay;

use crate::engines::rockets::{MAX_SAMPLED_BOTS, Pairing, Standing, Standings};
use crate::katas::rockets::names::rules_in_words;
use crate::language::{Language, key, message};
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
    let title = title.unwrap_or(key!(tournament_page.title).text(language));
    let timelines = page.timelines(progress)?;
    let body = fmt::from_fn(|out| {
        writeln!(out, "<style>\n{}</style>", include_str!("page.css"))?;
        let (rounds, rules) = (standings.rounds(), rules_in_words(standings.rules()));
        let played = message!(standings.played, rounds, rules).text(language);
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
        let [heading, bot, points, each, forfeits] = [
            key!(tournament_page.standings),
            key!(standings.bot),
            key!(standings.points),
            key!(standings.per_duel),
            key!(standings.forfeits),
        ]
        .map(|key| key.text(self.language));
        let any_forfeit = self.lines.iter().any(|line| line.forfeits > 0);
        let duels = (self.standings.rounds() * (self.lines.len() as u64 - 1)) as f64;
        writeln!(out, "<section class=\"card\"><h2>{heading}</h2><div class=\"scrolls\">")?;
        write!(out, "<table id=\"standings\"><thead><tr><td></td><th>{bot}</th>")?;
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
            let margin = key!(tournament_page.margin).text(self.language);
            writeln!(out, "<p id=\"margin\" class=\"muted\">{margin}</p>")?;
        }
        writeln!(out, "</section>")
    }

    fn matrix(&self, out: &mut Formatter) -> fmt::Result {
        let [heading, caption] = [key!(tournament_page.matrix), key!(standings.matrix)]
            .map(|key| key.text(self.language));
        write!(out, "<section class=\"card\"><h2>{heading}</h2><p class=\"muted\">{caption}.")?;
        write!(out, " <span class=\"invitation\">{}</span>", self.invitation())?;
        if self.best().len() < self.lines.len() {
            let only = message!(tournament_page.only_best, count = MATRIX_BOTS);
            write!(out, " {}", only.text(self.language))?;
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
            return key!(tournament_page.choose_first).text(self.language);
        }
        key!(tournament_page.choose_typical).text(self.language)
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
