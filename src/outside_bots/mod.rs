//! Bots in other languages: programs that play over a line protocol on their standard streams.

mod connection;
mod error;
mod java;
mod player;
mod protocol;

use std::ffi::OsString;
use std::io;
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use connection::Connection;
pub use error::{BotError, CODES, PROGRAM};
pub use java::JavaEntry;
pub use player::Player;

use crate::engines::rockets::{Rules, Side};

/// How long a bot may take over an answer, unless the command line says otherwise.
pub const ANSWER_SECONDS: f64 = 1.0;

/// A bot is disqualified when its errors have cost this many times the answer time and it has not
/// finished one duel. It then forfeits the rest unplayed, because a bot that hangs would
/// otherwise hold up a long tournament for hours.
const DISQUALIFY_FACTOR: u32 = 10;

/// A program that plays as a bot. It is started once for each duel that it has to play at the same
/// time, and again after an error.
pub struct OutsideBot {
    name: String,
    command: Vec<OsString>,
    answer_time: Duration,
    state: Mutex<Shared>,
}

/// What the threads that play this bot have in common.
#[derive(Default)]
struct Shared {
    idle: Vec<Connection>,
    has_finished_a_duel: bool,
    time_lost: Duration,
    first_error: Option<BotError>,
}

impl OutsideBot {
    /// Starts the command, a program and its arguments, and asks for the bot's name. A bot that
    /// does not tell it goes by `label`. Only a program that cannot be started is an error.
    pub fn start(label: &str, command: Vec<OsString>, answer_time: Duration) -> io::Result<Self> {
        let name = label.chars().take(protocol::MAX_NAME_LENGTH).collect();
        let mut bot = OutsideBot { name, command, answer_time, state: Mutex::default() };
        let mut player = Player::new(&bot, Some(bot.open()?));
        if let Ok(name) = player.greet() {
            player.release();
            bot.name = name;
        }
        Ok(bot)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Begins a duel.
    pub fn seat(&self, seat: Side, rules: Rules, seed: u64) -> Result<Player<'_>, BotError> {
        if let Some(error) = self.disqualification() {
            return Err(error);
        }
        let connection = self.state().idle.pop();
        let mut player = Player::new(self, connection);
        player.begin(seat, rules, seed)?;
        Ok(player)
    }

    /// The bot's first error, once its errors have cost too much time.
    pub fn disqualification(&self) -> Option<BotError> {
        let state = self.state();
        let allowed = self.answer_time.saturating_mul(DISQUALIFY_FACTOR);
        let is_out = !state.has_finished_a_duel && state.time_lost >= allowed;
        state.first_error.as_ref().filter(|_| is_out).cloned()
    }

    fn open(&self) -> io::Result<Connection> {
        let (program, arguments) = self.command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        Connection::open(Command::new(program).args(arguments))
    }

    fn state(&self) -> MutexGuard<'_, Shared> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for OutsideBot {
    fn drop(&mut self) {
        for mut connection in self.state().idle.drain(..) {
            connection.close();
        }
    }
}
