//! Fits words into a width and a number of lines.

use super::Text;
use super::lettering::Face;

/// Breaks text into lines at spaces, and inside a word that is longer than a line.
pub fn wrapped(text: &str, face: Face, size: f32, room: f32) -> Vec<String> {
    let mut lines = vec![String::new()];
    let mut pen = 0.0;
    for word in text.split_inclusive(' ') {
        let pieces: Vec<&str> = if face.width(word, size) > room {
            word.split_inclusive(|_| true).collect()
        } else {
            vec![word]
        };
        for piece in pieces {
            if pen > 0.0 && pen + face.width(piece.trim_end(), size) > room {
                lines.push(String::new());
                pen = 0.0;
            }
            pen += face.width(piece, size);
            lines.last_mut().expect("there is a first line").push_str(piece);
        }
    }
    lines
}

pub fn shortened(mut lines: Vec<Text>, most: usize) -> Vec<Text> {
    if lines.len() > most {
        lines.truncate(most);
        lines[most - 1].words.push_str("...");
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_loses_nothing_and_no_line_is_too_wide() {
        let text = format!("a few short words and {} at the end", "W".repeat(60));
        let face = Face::new(false);
        let lines = wrapped(&text, face, 10.0, 100.0);
        assert_eq!(lines.concat(), text);
        assert!(lines.iter().all(|line| face.width(line.trim_end(), 10.0) <= 100.0), "{lines:?}");
    }
}
