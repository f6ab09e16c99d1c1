//! One process of an outside bot, playing one duel.

use std::time::Duration;

use super::OutsideBot;
use super::connection::{Connection, NoAnswer};
use super::error::{self, BotError, BotErrorKind};
use super::protocol::{self, InvalidAnswer};
use crate::engines::rockets::{Arena, Rules, Shot, Side};
use crate::language::ToMessage;
use crate::process::Stopwatch;

/// A program has this many times as long for its first answer, because it has to start.
const STARTUP_FACTOR: u32 = 5;

pub struct Player<'a> {
    bot: &'a OutsideBot,
    /// It is `None` after an error, which kills the process.
    connection: Option<Connection>,
    /// The time that this duel has taken.
    stopwatch: Stopwatch,
}

impl<'a> Player<'a> {
    pub(super) fn new(bot: &'a OutsideBot, connection: Option<Connection>) -> Self {
        Player { bot, connection, stopwatch: Stopwatch::start() }
    }

    /// Announces the duel, after starting a process if there is none.
    pub(super) fn begin(&mut self, seat: Side, rules: Rules, seed: u64) -> Result<(), BotError> {
        if self.connection.is_none() {
            let opened =
                self.bot.open().map_err(|error| BotErrorKind::CannotStart(error.to_message()));
            self.connection = Some(opened.map_err(|kind| self.fail(kind))?);
            self.greet()?;
        }
        self.ask(protocol::duel(seat, rules, seed), self.bot.answer_time, protocol::read_ready)
    }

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

    pub(super) fn greet(&mut self) -> Result<String, BotError> {
        let limit = self.bot.answer_time.saturating_mul(STARTUP_FACTOR);
        self.exchange(protocol::hello(), limit, protocol::read_greeting).map_err(|p| self.fail(p))
    }

    fn ask<T>(
        &mut self,
        question: String,
        limit: Duration,
        read: ParseAnswer<T>,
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
        read: ParseAnswer<T>,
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

    pub(super) fn release(&mut self) {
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

type ParseAnswer<T> = fn(&str) -> Result<T, InvalidAnswer>;
