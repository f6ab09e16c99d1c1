//! A scene as plain HTML that needs no script: alone on a page, or as one of a worksheet's.

use std::fmt::{self, Display, Formatter};

use crate::language::{Language, key, message};
use crate::picture::formats::svg;
use crate::picture::html::{document, escape};
use crate::picture::scene::{LegendEntry, Scene, Section};

/// A tilemap's longer side in pixels, before the page scales it. They are few, so that its coordinates
/// can be read on a phone, and where nine share a sheet.
const STILL_SIDE: usize = 440;
const WORKSHEET_SIDE: usize = 300;

/// A worksheet has no more frames than this, and stops sooner if they weigh too much.
const MAX_DIAGRAMS: usize = 200;

/// In cells, where a mark counts as [`MARK_WEIGHT`]. It comes to about 20 MB at worst.
const MAX_WEIGHT: usize = 2_000_000;
const MARK_WEIGHT: usize = 20;

/// The page of a scene that has no history.
pub fn still_page(scene: &Scene, language: Language) -> String {
    let (title, diagram) = (escape(&scene.title), diagram(scene, STILL_SIDE, &scene.legend));
    let card =
        format!("<section id=\"still\" class=\"card\">\n<h1>{title}</h1>\n{diagram}</section>");
    document(&scene.title, language, &(style() + &card))
}

/// The frames of a list, laid out for paper.
#[derive(Default)]
pub struct Worksheet {
    scenes: Vec<Scene>,
    weight: usize,
    left_out: usize,
}

impl Worksheet {
    pub fn add(&mut self, scene: Scene) {
        if self.scenes.len() == MAX_DIAGRAMS || self.weight > MAX_WEIGHT {
            self.left_out += 1;
            return;
        }
        self.weight += scene.tilemap.cells.len() + MARK_WEIGHT * scene.marks.len();
        self.scenes.push(scene);
    }

    /// The title that all its frames have, if they have the same.
    pub fn title(&self, language: Language) -> &str {
        self.shared(|scene| &scene.title)
            .map_or(key!(worksheet.title).text(language), String::as_str)
    }

    fn shared<T: PartialEq>(&self, part: fn(&Scene) -> &T) -> Option<&T> {
        let first = part(self.scenes.first()?);
        self.scenes.iter().all(|scene| part(scene) == first).then_some(first)
    }

    /// With `blanks`, the printed sheet has lines for a name, a date and each answer.
    pub fn html(&self, blanks: bool, language: Language) -> String {
        style() + &fmt::from_fn(|out| self.write(out, blanks, language)).to_string()
    }

    fn write(&self, out: &mut Formatter, blanks: bool, language: Language) -> fmt::Result {
        let [print, name, date] =
            [key!(worksheet.print), key!(worksheet.name), key!(worksheet.date)]
                .map(|key| key.text(language));
        let (title, shared_legend) = (self.title(language), self.shared(|scene| &scene.legend));
        writeln!(out, "<section id=\"worksheet\" class=\"card\">")?;
        write!(out, "<header><h2>{}</h2><button>{print}</button>", escape(title))?;
        if blanks {
            write!(out, "<p class=\"blanks\"><span>{name}</span><span>{date}</span></p>")?;
        }
        writeln!(out, "</header>{}", legend(shared_legend.map_or(&[], Vec::as_slice)))?;
        if self.left_out > 0 {
            let (kept, all) = (self.scenes.len(), self.scenes.len() + self.left_out);
            let note = message!(worksheet.left_out, kept, all).text(language);
            writeln!(out, "<p class=\"muted\">{note}</p>")?;
        }
        writeln!(out, "<div id=\"diagrams\">")?;
        for (number, scene) in (1..).zip(&self.scenes) {
            let own_title = if scene.title == title { "" } else { &scene.title };
            let own_legend = if shared_legend.is_some() { &[][..] } else { &scene.legend };
            write!(out, "<div><h3><b>{number}</b>{}</h3>", escape(own_title))?;
            let answer = if blanks { "<div class=\"answer\"></div>" } else { "" };
            writeln!(out, "{}{answer}</div>", diagram(scene, WORKSHEET_SIDE, own_legend))?;
        }
        writeln!(out, "</div></section>")
    }
}

fn style() -> String {
    format!("<style>\n{}</style>\n", include_str!("figure.css"))
}

fn diagram(scene: &Scene, side: usize, entries: &[LegendEntry]) -> impl Display {
    fmt::from_fn(move |out| {
        write!(out, "<figure class=\"diagram\">{}", svg::tilemap(scene, side))?;
        write!(out, "<figcaption>{}", legend(entries))?;
        scene.notes.iter().try_for_each(|note| write!(out, "<p>{}</p>", escape(note)))?;
        if !scene.explanation.is_empty() {
            write!(out, "<div class=\"explanation\">")?;
            for Section { heading, rows } in &scene.explanation {
                write!(out, "<p>{}</p><ul>", escape(heading))?;
                rows.iter().try_for_each(|row| write!(out, "<li>{}</li>", escape(row)))?;
                write!(out, "</ul>")?;
            }
            write!(out, "</div>")?;
        }
        writeln!(out, "</figcaption></figure>")
    })
}

fn legend(entries: &[LegendEntry]) -> String {
    let item =
        |entry: &LegendEntry| format!("<li>{}{}</li>", svg::sample(entry), escape(&entry.meaning));
    match entries {
        [] => String::new(),
        _ => format!("<ul class=\"legend\">{}</ul>", entries.iter().map(item).collect::<String>()),
    }
}
