//! Scenes as a page with a player. It is one file, and fetches nothing.
//!
//! The player is `player.html`, `player.css` and the class in `player.js`, which plays a [`Timeline`]
//! inside one element. `page.js` and `page.css` are all that ties it to a saved page.

mod figure;
mod timeline;

pub use figure::{Worksheet, still_page};
pub use timeline::Timeline;

use crate::language::{Key, Language, key};
use crate::picture::html::{document, fill};

/// The player's modules, each after those that it imports.
const MODULES: [&str; 10] = [
    include_str!("dom.js"),
    include_str!("timeline.js"),
    include_str!("figures.js"),
    include_str!("axes.js"),
    include_str!("view.js"),
    include_str!("gestures.js"),
    include_str!("stage.js"),
    include_str!("words.js"),
    include_str!("player.js"),
    include_str!("page.js"),
];

/// The words of `player.html`, by their names there.
const WORDS: &[(&str, Key)] = &[
    ("play", key!(player.play)),
    ("pause", key!(player.pause)),
    ("first", key!(player.first)),
    ("back", key!(player.back)),
    ("forward", key!(player.forward)),
    ("last", key!(player.last)),
    ("step", key!(player.step)),
    ("speed", key!(player.speed)),
    ("zoom-in", key!(player.zoom_in)),
    ("zoom-out", key!(player.zoom_out)),
    ("theme", key!(player.theme)),
    ("close", key!(player.close)),
    ("space", key!(player.space)),
    ("follow", key!(player.follow)),
    ("hits", key!(player.hits)),
    ("shift-arrows", key!(player.shift_arrows)),
    ("key-play", key!(player.key_play)),
    ("key-step", key!(player.key_step)),
    ("key-speed", key!(player.key_speed)),
    ("key-zoom", key!(player.key_zoom)),
    ("key-pan", key!(player.key_pan)),
    ("key-follow", key!(player.key_follow)),
    ("key-theme", key!(player.key_theme)),
    ("no-script", key!(player.no_script)),
];

/// A page that plays one timeline, and has more markup below its player.
pub fn player_page(title: &str, timeline: Timeline, below: &str, language: Language) -> String {
    let (timeline, player) = (timeline_element("timeline", timeline), player(language));
    document(title, language, &[&timeline, &player, below, &script()].concat())
}

/// A timeline in a page. The player opens the one called `timeline` at once, and any other when the address
/// ends in `#` and its name.
pub fn timeline_element(name: &str, timeline: Timeline) -> String {
    format!("<script type=\"text/plain\" data-timeline=\"{name}\">{}</script>\n", timeline.packed())
}

/// The player, for which the page also needs the [`script`].
pub fn player(language: Language) -> String {
    fill(include_str!("player.html"), |name| match WORDS.iter().find(|(known, _)| *known == name) {
        Some((_, words)) => words.text(language),
        None => concat!(include_str!("player.css"), include_str!("page.css")),
    })
}

/// The player's modules as one, in which they need not import each other.
pub fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines());
    let lines: Vec<&str> = lines.filter(|line| !line.starts_with("import ")).collect();
    format!("<script type=\"module\">\n{}\n</script>", lines.join("\n"))
}
