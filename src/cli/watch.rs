//! Plays a replay on the terminal's alternate screen.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::style::{Print, Stylize};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, queue};

use super::output;
use super::terminal::FullScreen;
use crate::language::{Language, key};
use crate::vm::limits::Interrupt;

/// In frames a second. A replay starts at the slowest speed that ends within `TARGET_SECONDS`.
const SPEEDS: [u32; 8] = [1, 2, 5, 10, 30, 100, 300, 1000];
const TARGET_SECONDS: usize = 25;

/// The time between two checks of the clock and for an interrupt.
const POLL_INTERVAL: Duration = Duration::from_millis(30);

/// The columns and lines that a frame needs beside its field, for coordinates and words.
const MARGINS: [usize; 2] = [7, 8];

/// The columns and lines that a field may take up, if a replay can be played at all.
pub fn room() -> Option<[usize; 2]> {
    if !output::is_terminal() || std::env::var_os("TERM").is_some_and(|name| name == "dumb") {
        return None;
    }
    let [columns, lines] = size();
    Some([columns.saturating_sub(MARGINS[0]).max(10), lines.saturating_sub(MARGINS[1]).max(5)])
}

/// Plays until the reader quits, or the run is interrupted.
pub fn play(frames: &[String], language: Language) -> io::Result<()> {
    let screen = FullScreen::open()?;
    let mut controls = ReplayControls::new(frames.len() - 1);
    let (mut drawn, mut before) = (None, Instant::now());
    while Interrupt::pending().is_none() {
        let view = Some((controls.frame(), controls.status(language)));
        if view != drawn {
            draw(&screen, &frames[controls.frame()], &controls.status(language))?;
            drawn = view;
        }
        let event = if event::poll(POLL_INTERVAL)? { Some(event::read()?) } else { None };
        controls.advance(std::mem::replace(&mut before, Instant::now()).elapsed());
        match event {
            Some(Event::Key(key)) if key.is_release() => {}
            // In raw mode Ctrl-C is a key like any other.
            Some(Event::Key(KeyEvent { code: KeyCode::Char('c'), modifiers, .. }))
                if modifiers.contains(KeyModifiers::CONTROL) =>
            {
                Interrupt::CtrlC.raise();
            }
            Some(Event::Key(KeyEvent {
                code: KeyCode::Char('q' | 'Q') | KeyCode::Esc, ..
            })) => break,
            Some(Event::Key(key)) => controls.press(key.code),
            Some(Event::Resize(..)) => drawn = None,
            _ => {}
        }
    }
    Ok(())
}

fn size() -> [usize; 2] {
    let known = terminal::size().ok().filter(|&(columns, lines)| columns > 0 && lines > 0);
    <[u16; 2]>::from(known.unwrap_or((80, 24))).map(usize::from)
}

/// Writes over the last frame in one piece, since clearing first would flicker.
fn draw(screen: &FullScreen, frame: &str, status: &str) -> io::Result<()> {
    let bottom = size()[1] as u16 - 1;
    let mut bytes = Vec::new();
    for (row, line) in (0..bottom).zip(frame.lines().chain(std::iter::repeat(""))) {
        queue!(bytes, cursor::MoveTo(0, row), Print(line), Clear(ClearType::UntilNewLine))?;
    }
    queue!(
        bytes,
        cursor::MoveTo(0, bottom),
        Print(status.reverse()),
        Clear(ClearType::UntilNewLine)
    )?;
    screen.write(&bytes)
}

struct ReplayControls {
    last: usize,
    /// In frames, with the part of the next one that has passed.
    position: f64,
    speed: usize,
    is_playing: bool,
}

impl ReplayControls {
    fn new(last: usize) -> ReplayControls {
        let suits = |&speed: &u32| speed > 1 && last <= TARGET_SECONDS * speed as usize;
        let speed = SPEEDS.iter().position(suits).unwrap_or(SPEEDS.len() - 1);
        ReplayControls { last, position: 0.0, speed, is_playing: true }
    }

    fn frame(&self) -> usize {
        (self.position as usize).min(self.last)
    }

    fn advance(&mut self, time: Duration) {
        if self.is_playing {
            self.position += time.as_secs_f64() * f64::from(SPEEDS[self.speed]);
            self.is_playing = self.frame() < self.last;
        }
    }

    fn pause_at(&mut self, frame: usize) {
        (self.position, self.is_playing) = (frame as f64, false);
    }

    fn press(&mut self, key: KeyCode) {
        match key {
            KeyCode::Char(' ') if self.frame() == self.last => {
                (self.position, self.is_playing) = (0.0, true);
            }
            KeyCode::Char(' ') => self.is_playing = !self.is_playing,
            KeyCode::Left => self.pause_at(self.frame().saturating_sub(1)),
            KeyCode::Right => self.pause_at(self.frame() + 1),
            KeyCode::Home => self.pause_at(0),
            KeyCode::End => self.pause_at(self.last),
            KeyCode::Up | KeyCode::Char('+') => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            KeyCode::Down | KeyCode::Char('-') => self.speed = self.speed.saturating_sub(1),
            _ => {}
        }
    }

    fn status(&self, language: Language) -> String {
        let keys = match self.is_playing {
            true => key!(watch_keys.pause).text(language),
            false => key!(watch_keys.play).text(language),
        };
        let more = key!(watch_keys.others).text(language);
        let (frame, last, speed) = (self.frame(), self.last, SPEEDS[self.speed]);
        format!(" {frame:>0$} / {last}  {speed}/s  {keys}  {more} ", last.to_string().len())
    }
}
