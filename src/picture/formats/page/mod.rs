//! Scenes as a page with a player. It is one file, and fetches nothing.
//!
//! The player is `player.html`, `player.css` and the class in `player.js`, which plays a [`Timeline`]
//! inside one element. `page.js` and `page.css` are all that ties it to a saved page.

mod figure;
mod timeline;

pub use figure::{Worksheet, still_page};
pub use timeline::Timeline;

use crate::language::Language;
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

/// The words of `player.html`: the name of each, then its English and its Spanish.
const WORDS: &[[&str; 3]] = &[
    ["play", "Play", "Reproducir"],
    ["pause", "Pause", "Pausa"],
    ["first", "First step", "Primer paso"],
    ["back", "One step back", "Un paso atrás"],
    ["forward", "One step forward", "Un paso adelante"],
    ["last", "Last step", "Último paso"],
    ["step", "Step", "Paso"],
    ["speed", "Frames a second", "Fotogramas por segundo"],
    ["zoom-in", "Zoom in", "Acercar"],
    ["zoom-out", "Zoom out", "Alejar"],
    ["theme", "Light or dark", "Claro u oscuro"],
    ["close", "Close", "Cerrar"],
    ["space", "space", "espacio"],
    ["follow", "Follow the action while zoomed in", "Seguir la acción al acercar"],
    ["hits", "Hits", "Impactos"],
    ["shift-arrows", "shift + arrows", "mayús + flechas"],
    ["key-play", "play", "reproducir"],
    ["key-step", "step", "paso"],
    ["key-speed", "speed", "velocidad"],
    ["key-zoom", "zoom", "ampliar"],
    ["key-pan", "move the view", "mover la vista"],
    ["key-follow", "follow", "seguir"],
    ["key-theme", "light or dark", "claro u oscuro"],
    ["no-script", "The replay needs JavaScript.", "La repetición necesita JavaScript."],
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
    fill(include_str!("player.html"), |name| match WORDS.iter().find(|words| words[0] == name) {
        Some([_, english, spanish]) => language.pick(english, spanish),
        None => concat!(include_str!("player.css"), include_str!("page.css")),
    })
}

/// The player's modules as one, in which they need not import each other.
pub fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines());
    let lines: Vec<&str> = lines.filter(|line| !line.starts_with("import ")).collect();
    format!("<script type=\"module\">\n{}\n</script>", lines.join("\n"))
}
