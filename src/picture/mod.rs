//! Pictures, as text, SVG, PNG, GIF or a page. Nothing here knows a kata, or does any I/O.
//!
//! A [`Drawable`] describes itself as a [`Scene`], and a [`Replay`] makes a row of scenes. A format turns
//! scenes into text or bytes.

mod camera;
pub mod captions;
mod drawing;
mod formats;
pub mod html;
pub mod icons;
mod presentation;
pub mod scene;
pub mod tracks;
pub mod window;

pub use camera::{Camera, Medium};
pub use formats::page;
pub use formats::svg::svg as scene_svg;
pub use formats::text::text as scene_text;
pub use presentation::Presentation;
pub use scene::Scene;
use window::Extent;

use crate::language::Language;
use crate::progress::{ProgressCallback, Stopped};

/// `show` has the same room everywhere, so that a script prints the same in any terminal.
pub const SHOW_ROOM: [usize; 2] = [72, 40];
pub const SHOW: Medium = Medium::Terminal { columns: SHOW_ROOM[0], lines: SHOW_ROOM[1] };
pub const PAGE: Medium = Medium::Paper { cells: 400 };
const STILL: Medium = Medium::Paper { cells: 720 };
const GIF: Medium = Medium::Paper { cells: 300 };

/// The most frames of each kind of replay. A page has room for every step of the classic ant until it is
/// well down its highway.
const GIF_FRAMES: usize = 150;
pub const PAGE_FRAMES: usize = 15_001;
const TERMINAL_FRAMES: usize = 2001;

/// The page of a world without a history can be zoomed if it has more cells a side than this.
const LARGEST_UNZOOMED: usize = 64;

/// Something that can be drawn.
pub trait Drawable {
    fn scene(&self, camera: &mut Camera) -> Scene;

    /// The cells worth showing, unless they are always the same.
    fn extent(&self) -> Option<Extent> {
        None
    }

    /// The least and the greatest of its numbers, if it is coloured by a scale.
    fn range(&self) -> Option<[i64; 2]> {
        None
    }

    /// Roughly what one scene costs to make, counted in cells.
    fn cost(&self, _camera: &Camera) -> u64 {
        1000
    }
}

/// Makes the frames of a replay: at least one.
pub type Replay<'a> = &'a dyn Fn(Frames) -> Result<(), Stopped>;

/// What a replay's frames are wanted for, and where they go.
pub struct Frames<'a> {
    pub camera: Camera,
    /// A longer history is sampled. A duel or a list is always shown whole.
    pub limit: usize,
    pub progress: ProgressCallback<'a>,
    pub emit: &'a mut dyn FnMut(Scene),
}

/// The picture as `show` prints it. Every line ends in a line feed.
pub fn text(subject: &dyn Drawable, language: Language, coloured: bool) -> String {
    scene_text(&subject.scene(&mut Camera::new(language, SHOW)), coloured)
}

/// The picture as an SVG file, which may also stand inside a page.
pub fn svg(subject: &dyn Drawable, language: Language) -> String {
    scene_svg(&subject.scene(&mut Camera::new(language, STILL)))
}

pub fn png(subject: &dyn Drawable, language: Language) -> Vec<u8> {
    formats::raster::png(&subject.scene(&mut Camera::new(language, STILL)))
}

pub fn gif(
    replay: Replay,
    language: Language,
    progress: ProgressCallback,
) -> Result<Vec<u8>, Stopped> {
    let (camera, mut scenes) = (Camera::new(language, GIF), Vec::new());
    // A frame is gone before an explanation could be read, and every frame would need room for it.
    let emit = &mut |scene| scenes.push(Scene { explanation: Vec::new(), ..scene });
    replay(Frames { camera, limit: GIF_FRAMES, progress, emit })?;
    formats::animation::gif(&scenes, progress)
}

/// A page with a player, or with only a picture if there is nothing to play.
pub fn replay_page(
    replay: Replay,
    language: Language,
    progress: ProgressCallback,
) -> Result<String, Stopped> {
    let (camera, mut timeline) = (Camera::new(language, PAGE), page::Timeline::default());
    let (mut frames, mut last) = (0, None);
    let emit = &mut |scene| {
        timeline.add(&scene);
        (frames, last) = (frames + 1, Some(scene));
    };
    replay(Frames { camera, limit: PAGE_FRAMES, progress, emit })?;
    let last: Scene = last.expect("a replay has a frame");
    let layout = &last.tilemap.layout;
    Ok(if frames == 1 && layout.columns.max(layout.rows) <= LARGEST_UNZOOMED {
        page::still_page(&last, language)
    } else {
        page::player_page(&last.title, timeline, "", language)
    })
}

/// A page that plays the frames of a list, and prints them side by side. `blanks` is as for
/// [`page::Worksheet::html`].
pub fn worksheet_page(
    replay: Replay,
    blanks: bool,
    language: Language,
    progress: ProgressCallback,
) -> Result<String, Stopped> {
    let (mut timeline, mut worksheet) = (page::Timeline::of_a_list(), page::Worksheet::default());
    let emit = &mut |scene: Scene| {
        // The player's counter and the worksheet number the frames, which is all that the event does.
        let scene = Scene { event: None, ..scene };
        timeline.add(&scene);
        worksheet.add(scene);
    };
    replay(Frames { camera: Camera::new(language, PAGE), limit: PAGE_FRAMES, progress, emit })?;
    let sheet = worksheet.html(blanks, language);
    Ok(page::player_page(worksheet.title(language), timeline, &sheet, language))
}

/// The frames as texts, whose cells fit into so many columns and lines.
pub fn terminal_frames(
    replay: Replay,
    language: Language,
    coloured: bool,
    [columns, lines]: [usize; 2],
    progress: ProgressCallback,
) -> Result<Vec<String>, Stopped> {
    let (camera, mut texts) =
        (Camera::new(language, Medium::Terminal { columns, lines }), Vec::new());
    let emit = &mut |scene| texts.push(scene_text(&scene, coloured));
    replay(Frames { camera, limit: TERMINAL_FRAMES, progress, emit })?;
    Ok(texts)
}
