//! Bots in other languages: programs that play over a line protocol on their standard streams.

mod connection;
mod error;
mod java;
mod protocol;

use std::ffi::OsString;
use std::io;
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use connection::{Connection, NoAnswer};
use error::BotErrorKind;
pub use error::{BotError, CODES, PROGRAM};
pub use java::JavaEntry;
use protocol::InvalidAnswer;

use crate::engines::rockets::{Arena, Rules, Shot, Side};
use crate::process::Stopwatch;

/// How long a bot may take over an answer, unless the command line says otherwise.
pub const ANSWER_SECONDS: f64 = 1.0;

/// A program has this many times as long for its first answer, because it has to start.
const STARTUP_FACTOR: u32 = 5;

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
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    idle: Vec<Connection>,
    has_finished_a_duel: bool,
    time_lost: Duration,
    first_error: Option<BotError>,
}

/// One of a bot's processes, for the length of a duel.
pub struct Player<'a> {
    bot: &'a OutsideBot,
    /// It is `None` after an error, which kills the process.
    connection: Option<Connection>,
    /// The time that this duel has taken.
    stopwatch: Stopwatch,
}

impl OutsideBot {
    /// Starts the command, a program and its arguments, and asks for the bot's name. A bot that
    /// does not tell it goes by `label`. Only a program that cannot be started is an error.
    pub fn start(label: &str, command: Vec<OsString>, answer_time: Duration) -> io::Result<Self> {
        let name = label.chars().take(protocol::MAX_NAME_LENGTH).collect();
        let mut bot = OutsideBot { name, command, answer_time, state: Mutex::default() };
        let mut player =
            Player { stopwatch: Stopwatch::start(), connection: Some(bot.open()?), bot: &bot };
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
        let mut player = Player { bot: self, connection, stopwatch: Stopwatch::start() };
        if player.connection.is_none() {
            let opened = self.open().map_err(|error| BotErrorKind::CannotStart(error.to_string()));
            player.connection = Some(opened.map_err(|kind| player.fail(kind))?);
            player.greet()?;
        }
        player.ask(protocol::duel(seat, rules, seed), self.answer_time, protocol::read_ready)?;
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

    fn state(&self) -> MutexGuard<'_, State> {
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

impl Player<'_> {
    pub fn volley(&mut self, arena: &Arena) -> Result<Option<Shot>, BotError> {
        self.ask(protocol::volley(arena), self.bot.answer_time, protocol::read_shot)
    }

    /// Ends the duel, and frees the process for another.
    pub fn leave(mut self, arena: &Arena) -> Result<(), BotError> {
        self.ask(protocol::end(arena), self.bot.answer_time, protocol::read_done)?;
        self.bot.state().has_finished_a_duel |= arena.is_over();
        self.release();
        Ok(())
    }

    fn greet(&mut self) -> Result<String, BotError> {
        let limit = self.bot.answer_time.saturating_mul(STARTUP_FACTOR);
        self.exchange(protocol::hello(), limit, protocol::read_greeting).map_err(|p| self.fail(p))
    }

    fn ask<T>(
        &mut self,
        question: String,
        limit: Duration,
        read: Reader<T>,
    ) -> Result<T, BotError> {
        self.exchange(question, limit, read).map_err(|kind| {
            // A bot that gives up is still in step with kata, so it need not be restarted.
            if matches!(kind, BotErrorKind::GaveUp(_)) {
                self.release();
            }
            self.fail(kind)
        })
    }

    fn exchange<T>(
        &mut self,
        question: String,
        limit: Duration,
        read: Reader<T>,
    ) -> Result<T, BotErrorKind> {
        let asked = question.split(' ').next().unwrap_or_default().to_owned();
        let Some(connection) = &mut self.connection else {
            return Err(BotErrorKind::ClosedOutput { asked });
        };
        let answer = match connection.ask(question, limit, &mut self.stopwatch) {
            Ok(answer) => answer,
            Err(NoAnswer::TimedOut) => return Err(BotErrorKind::TimedOut { asked, limit }),
            Err(NoAnswer::TooLong) => return Err(BotErrorKind::TooLong { asked }),
            Err(NoAnswer::Closed) => match connection.close() {
                Some(status) => return Err(BotErrorKind::Exited { asked, status }),
                None => return Err(BotErrorKind::ClosedOutput { asked }),
            },
        };
        read(&answer).map_err(|reason| match protocol::read_error(&answer) {
            Some(reason) => BotErrorKind::GaveUp(error::excerpt(reason)),
            None => BotErrorKind::Invalid { asked, answer: error::excerpt(&answer), reason },
        })
    }

    fn release(&mut self) {
        self.bot.state().idle.extend(self.connection.take());
    }

    fn fail(&mut self, kind: BotErrorKind) -> BotError {
        let error = BotError {
            kind,
            stderr_tail: self.connection.take().map(Connection::kill).unwrap_or_default(),
        };
        let mut state = self.bot.state();
        state.time_lost += self.stopwatch.elapsed();
        state.first_error.get_or_insert_with(|| error.clone());
        error
    }
}

type Reader<T> = fn(&str) -> Result<T, InvalidAnswer>;
