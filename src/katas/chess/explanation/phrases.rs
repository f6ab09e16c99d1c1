//! The sentences of an explanation, in English and in Spanish.

use crate::engines::chess::{
    Attempt, Check, Colour, Explanation, Hindrance, Placed, Role, Status, Stuck, Threat,
};
use crate::katas::chess::names::{ending, spanish_role, spanish_side};
use crate::language::Language;
use crate::text::listed;

#[derive(Clone, Copy)]
pub struct Phrases(pub Language);

impl Phrases {
    pub fn verdict(self, facts: &Explanation, moves: usize) -> String {
        self.0.pick(english_verdict(facts, moves), spanish_verdict(facts, moves))
    }

    pub fn army(self, side: Colour, pieces: &[Placed]) -> String {
        let (pieces, bando) =
            (self.all(pieces.iter().map(|piece| self.the(*piece))), spanish_side(side));
        self.0.pick(format!("{side} has {pieces}"), format!("{bando} tienen {pieces}"))
    }

    pub fn check(self, check: &Check) -> String {
        let by = self.the(check.by);
        if check.ray.is_empty() {
            return self.0.pick(format!("{by} gives check"), format!("{by} da jaque"));
        }
        let ray = self.all(check.ray.iter().map(ToString::to_string));
        self.0.pick(
            format!("{by} gives check across {ray}"),
            format!("{by} da jaque a través de {ray}"),
        )
    }

    pub fn wrong_turn(self, attacker: Placed) -> String {
        let (by, side) = (self.the(attacker), attacker.piece.colour);
        let bando = spanish_side(side);
        self.0.pick(
            format!("No game leads here: {by} attacks the other king, yet {side} is to move."),
            format!("Ninguna partida llega aquí: {by} ataca al otro rey, pero mueven {bando}."),
        )
    }

    pub fn flight(self, step: &Attempt) -> String {
        let outcome = match (&step.hindrance, step.victim.map(|victim| self.the(victim))) {
            (Some(hindrance), _) => self.hindrance(step, hindrance),
            (None, None) => self.0.pick("nothing attacks it", "nada la ataca").into(),
            (None, Some(victim)) => self.0.pick(
                format!("the king captures {victim}, which is undefended"),
                format!("el rey captura {victim}, que no tiene defensa"),
            ),
        };
        self.row(step, &outcome)
    }

    pub fn captures(self, facts: &Explanation) -> Vec<String> {
        if !facts.captures.is_empty() {
            return facts.captures.iter().map(|attempt| self.rescue(attempt)).collect();
        }
        vec![self.none_reaches(facts.checks.iter().map(|check| self.the(check.by)))]
    }

    pub fn blocks(self, facts: &Explanation) -> Vec<String> {
        if !facts.blocks.is_empty() {
            return facts.blocks.iter().map(|attempt| self.rescue(attempt)).collect();
        }
        let rays = facts.checks.iter().flat_map(|check| &check.ray);
        let reason = if facts.checks.iter().any(|check| check.by.piece.role == Role::Knight) {
            self.0.pick("no: a knight jumps", "no: el caballo salta")
        } else if facts.checks.iter().any(|check| check.ray.is_empty()) {
            self.0.pick("no: there is no square in between", "no: no hay casilla en medio")
        } else {
            return vec![self.none_reaches(rays.map(ToString::to_string))];
        };
        vec![reason.into()]
    }

    pub fn stuck(self, stuck: &Stuck) -> String {
        if let Some(by) = stuck.pinned_by {
            return self.pin(stuck.piece, by);
        }
        let (piece, ending) = (self.the(stuck.piece), ending(stuck.piece.piece));
        self.0.pick(format!("{piece} is blocked"), format!("{piece} está bloquead{ending}"))
    }

    fn none_reaches(self, targets: impl Iterator<Item = String>) -> String {
        let targets = listed(targets, self.0.pick("or", "ni"));
        format!("no: {} {targets}", self.0.pick("none reaches", "ninguna alcanza"))
    }

    /// A capture or a block by a piece other than the king.
    fn rescue(self, attempt: &Attempt) -> String {
        let mover = self.the(attempt.mover);
        let outcome = match (&attempt.hindrance, attempt.victim) {
            (Some(hindrance), _) => self.hindrance(attempt, hindrance),
            (None, None) => self.0.pick(format!("{mover} blocks"), format!("{mover} se interpone")),
            (None, Some(victim)) => {
                let in_passing = self.0.pick(" en passant", " al paso");
                let how = if victim.square == attempt.to { "" } else { in_passing };
                format!("{mover} {} {}{how}", self.0.pick("captures", "captura"), self.the(victim))
            }
        };
        self.row(attempt, &outcome)
    }

    fn row(self, attempt: &Attempt, outcome: &str) -> String {
        let (yes, no) = self.0.pick(("yes:", "no: "), ("sí:", "no:"));
        format!("{} {} {outcome}", attempt.to, if attempt.works() { yes } else { no })
    }

    fn hindrance(self, attempt: &Attempt, hindrance: &Hindrance) -> String {
        match *hindrance {
            Hindrance::Occupied(other) if other.piece.role == Role::King => {
                self.0.pick("a king cannot be captured", "un rey no se puede capturar").into()
            }
            Hindrance::Occupied(own) => self.0.pick(
                format!("its own {} stands there", own.piece.role),
                format!("la ocupa su propi{} {}", ending(own.piece), spanish_role(own.piece.role)),
            ),
            Hindrance::Attacked(ref threats) => {
                let by = self.all(threats.iter().map(|threat| self.threat(threat)));
                let Some(victim) = attempt.victim else {
                    return self.0.pick(format!("attacked by {by}"), format!("atacada por {by}"));
                };
                let (ending, victim) = (ending(victim.piece), self.the(victim));
                self.0.pick(
                    format!("{victim} is defended by {by}"),
                    format!("{victim} está defendid{ending} por {by}"),
                )
            }
            Hindrance::Pinned(by) => self.pin(attempt.mover, by),
            Hindrance::StillInCheck(by) => {
                let (mover, by) = (self.the(attempt.mover), self.the(by));
                self.0.pick(
                    format!("{mover} gets there, but {by} still gives check"),
                    format!("{mover} llega, pero {by} sigue dando jaque"),
                )
            }
        }
    }

    fn threat(self, threat: &Threat) -> String {
        let behind = self.0.pick(" (through the king)", " (a través del rey)");
        self.the(threat.by) + if threat.through_king { behind } else { "" }
    }

    fn pin(self, pinned: Placed, by: Placed) -> String {
        let (ending, pinned, by) = (ending(pinned.piece), self.the(pinned), self.the(by));
        self.0.pick(
            format!("{pinned} is pinned by {by}"),
            format!("{pinned} está clavad{ending} por {by}"),
        )
    }

    /// "the rook on A5".
    fn the(self, placed: Placed) -> String {
        let (role, square) = (placed.piece.role, placed.square);
        let article = if ending(placed.piece) == 'a' { "la" } else { "el" };
        self.0.pick(
            format!("the {role} on {square}"),
            format!("{article} {} de {square}", spanish_role(role)),
        )
    }

    fn all(self, items: impl Iterator<Item = String>) -> String {
        listed(items, self.0.pick("and", "y"))
    }
}

fn english_verdict(facts: &Explanation, moves: usize) -> String {
    let side = facts.king.piece.colour;
    let king = format!("the {side} king on {}", facts.king.square);
    let kinds = ["", "check", "double check", "triple check", "multiple check"];
    let (check, s) = (kinds[facts.checks.len().min(4)], if moves == 1 { "" } else { "s" });
    match facts.status {
        Status::Checkmate => format!("checkmate: {king} is in {check}, with no way out."),
        Status::Check => format!("check: {king} is in {check}, with {moves} way{s} out."),
        Status::Stalemate => format!("stalemate: {king} is not attacked, but {side} cannot move."),
        Status::Safe => format!("safe: {king} is not attacked, and {side} has {moves} move{s}."),
    }
}

fn spanish_verdict(facts: &Explanation, moves: usize) -> String {
    let colour = facts.king.piece.colour;
    let king = format!("el rey {} de {}", colour.pick("blanco", "negro"), facts.king.square);
    let calm = format!("{king} no está atacado");
    let kinds = ["", "jaque", "jaque doble", "jaque triple", "jaque múltiple"];
    let (check, s) = (kinds[facts.checks.len().min(4)], if moves == 1 { "" } else { "s" });
    let side = spanish_side(colour);
    match facts.status {
        Status::Checkmate => format!("jaque mate: {king} está en {check} y no tiene salida."),
        Status::Check => format!("jaque: {king} está en {check} y tiene {moves} salida{s}."),
        Status::Stalemate => format!("ahogado: {calm}, pero {side} no pueden mover."),
        Status::Safe => format!("sin jaque: {calm}, y {side} tienen {moves} jugada{s}."),
    }
}
