use std::num::NonZero;
use std::str::FromStr;

use kata::engines::rockets::{
    Arena, BadDigit, Fate, Flight, Forfeit, Pairing, Path, Players, Results, Rules, Shot, Side,
    Slot, Standing, Standings, Tile, Tournament, TournamentError, duel,
};

use super::*;

#[test]
fn signatures() {
    fn is_error<T: Error + Send + Sync + From<Stopped>>() {}
    is_error::<TournamentError>();
    implement!(Rules, Side, Slot, Tile => Copy + Debug + Eq + Hash);
    implement!(Arena, Shot, Flight, Standing => Clone + Debug + Eq);
    implement!(Path => Clone + Debug + Default + Display + Eq + Hash + FromStr<Err = BadDigit>);
    implement!(Fate => Copy + Debug + Eq);
    implement!(BadDigit => Copy + Eq + Error);
    implement!(Standings, Pairing => Clone + Debug + PartialEq);
    implement!(Tournament => Clone + Debug);
    implement!(Forfeit<u8> => Debug + Eq);
    implement!(Results<u8> => Debug);
    variants!(Rules: Standard, Contest);
    variants!(Side: Bottom, Top);
    variants!(Slot: Left, Middle, Right);
    variants!(Tile: Empty, OwnRocket, EnemyRocket, Explosion);
    types! {
        Arena::new => fn(Rules) -> Arena;
        Arena::clear => fn(&mut Arena);
        Arena::rules => fn(&Arena) -> Rules;
        Arena::viewer => fn(&Arena) -> Side;
        Arena::set_viewer => fn(&mut Arena, Side);
        Arena::names => fn(&Arena) -> Option<[&str; 2]>;
        Arena::set_names => fn(&mut Arena, [&str; 2]);
        Arena::turn => fn(&Arena) -> u8;
        Arena::volley => fn(&Arena) -> u8;
        Arena::is_over => fn(&Arena) -> bool;
        Arena::slots => fn(&Arena, Side) -> [bool; 3];
        Arena::score => fn(&Arena) -> (u8, u8);
        Arena::tile => fn(&Arena, Point) -> Option<Tile>;
        Arena::loaded => fn(&Arena, Side) -> Option<&Shot>;
        Arena::fire => fn(&mut Arena, Side, Shot);
        Arena::advance => fn(&mut Arena, u64);
        Arena::flights => fn(&Arena) -> Vec<Flight>;
        Arena::at_turn => fn(&Arena, u8) -> Option<Arena>;
        Path::digits => fn(&Path) -> &[u8];
        Path::len => fn(&Path) -> usize;
        Path::repeat => fn(&Path, usize) -> Path;
        Slot::numbered => fn(i64) -> Option<Slot>;
        Standings::rules => fn(&Standings) -> Rules;
        Standings::rounds => fn(&Standings) -> u64;
        Standings::names => fn(&Standings) -> &[String];
        Standings::pairings => fn(&Standings) -> &[Pairing];
        Standings::pairing => fn(&Standings, usize, usize) -> Option<&Pairing>;
        Standings::points_against => fn(&Standings, usize, usize) -> Option<u64>;
        Standings::table => fn(&Standings) -> Vec<Standing>;
        Tournament::new => fn(Vec<String>, Rules) -> Tournament;
        Tournament::most_duels => fn(&Tournament) -> u64;
        TournamentError::Thread => fn(std::io::Error) -> TournamentError;
        [Fate::Flying, Fate::Wasted, Fate::Missed, Fate::OutOfMoves, Fate::Collided] => [Fate; 5];
        |it| (it.side, it.shot, it.trail) => fn(Flight) -> (Side, Shot, Vec<Point>);
        |it| (it.launched, it.ended) => fn(Flight) -> (u8, Option<u8>);
        |it| (it.entry, it.rank, it.name) => fn(Standing) -> (usize, usize, String);
        |it| [it.points, it.margin, it.forfeits] => fn(Standing) -> [u64; 3];
        |it| (it.entries, [it.points, it.forfeits]) => fn(Pairing) -> ([usize; 2], [[u64; 2]; 2]);
        |it| (it.first_duel, it.first_forfeited) => fn(Pairing) -> (Arena, [bool; 2]);
        |it| (it.fault, it.opponent, it.volley) => fn(Forfeit<()>) -> ((), usize, u8);
        |it| (it.names, it.rules, it.seed) => fn(Tournament) -> (Vec<String>, Rules, u64);
        |it| (it.rounds, it.stack_size) => fn(Tournament) -> (Option<u64>, Option<usize>);
    }
    const fn facts(rules: Rules) -> (&'static str, [u8; 3]) {
        (rules.name(), [rules.rows(), rules.fuel(), rules.turns()])
    }
    assert_eq!(Rules::ALL.map(facts), [("standard", [10, 100, 200]), ("contest", [9, 51, 199])]);
    assert_eq!(format!("{} {}", Rules::default(), Slot::ALL[2]), "standard 2");
    assert_eq!(Side::BOTH, [Side::default(), const { Side::Bottom.opponent() }]);
    assert_eq!(const { (Slot::Left.number(), Slot::Left.column(Side::Top)) }, (0_usize, 8_u8));
    assert_eq!((Arena::COLUMNS, Tournament::MAX_BOTS), (15_u8, 256_usize));
    assert_eq!([Tournament::MAX_ROUNDS, Tournament::ROUNDS_WITH_CHANCE], [10_000_000_u64, 1000]);
}

fn straight_up(slot: Slot) -> Shot {
    Shot { slot, path: "0".parse::<Path>().unwrap().repeat(11) }
}

#[test]
fn paths_and_turns() {
    let path = &"01".parse::<Path>().unwrap() + &Path::default();
    assert_eq!((path.digits(), path.len(), path.is_empty()), (&b"01"[..], 2, false));
    let BadDigit { offset, found, .. } = "018".parse::<Path>().unwrap_err();
    assert_eq!((offset, found), (2_usize, '8'));

    let (mut arena, shot) = (Arena::default(), straight_up(Slot::numbered(0).unwrap()));
    arena.set_names(["us", "them"]);
    arena.fire(Side::Bottom, shot.clone());
    assert_eq!(arena.loaded(Side::Bottom), Some(&shot));
    arena.advance(11);
    assert_eq!((arena.turn(), arena.volley(), arena.is_over()), (11, 6, false));
    assert_eq!((arena.slots(Side::Top), arena.score()), ([true, true, false], (4, 2)));
    assert_eq!(arena.targets(Side::Top).collect::<Vec<u8>>(), [7, 8]);
    assert_eq!(arena.flights()[0].fate, Fate::Destroyed(Side::Top, Slot::Right));
    assert_eq!(arena.replay().collect::<Vec<Arena>>().len(), 12);
    let mut early = arena.at_turn(1).unwrap();
    assert_eq!(early.tile(Point::new(6, 0)), Some(Tile::OwnRocket));
    early.set_viewer(Side::Top);
    assert_eq!((early.viewer(), early.names()), (Side::Top, Some(["them", "us"])));
    assert_eq!(early.rows().next().as_deref(), Some("........v......"));
    arena.clear();
    assert_eq!(arena, Arena::new(Rules::Standard));
}

/// Entry 0 fires from each slot in turn, entry 1 never fires, and entry 2 forfeits.
#[derive(Default)]
struct Field {
    arena: Arena,
    seated: [usize; 2],
}

impl Players for Field {
    type Fault = &'static str;

    fn arena(&mut self) -> &mut Arena {
        &mut self.arena
    }

    fn seat(&mut self, seat: Side, entry: usize, _seed: u64) -> Result<(), Self::Fault> {
        self.seated[seat as usize] = entry;
        Ok(())
    }

    fn volley(&mut self, seat: Side) -> Result<Option<Shot>, Self::Fault> {
        match self.seated[seat as usize] {
            0 => Ok(Some(straight_up(Slot::ALL[usize::from(self.arena.volley() % 3)]))),
            1 => Ok(None),
            _ => Err("broken"),
        }
    }

    fn used_chance(&self) -> bool {
        false
    }
}

#[test]
fn duels_and_tournaments() -> Result<(), TournamentError> {
    let mut field = Field::default();
    assert_eq!((duel(&mut field, [1, 0], 0_u64), field.arena.score()), ([None, None], (0, 6)));
    assert_eq!(field.leave(Side::Top), Ok(()));

    let mut tournament = Tournament::new(["a", "b", "c"].map(String::from).into(), Rules::Standard);
    tournament.jobs = NonZero::<usize>::MIN;
    assert_eq!(tournament.most_duels(), 3000);
    let Results { standings, forfeits, .. } = tournament.play(Field::default, &mut go_on)?;
    let table: Vec<_> = standings.table().iter().map(|it| (it.rank, it.points)).collect();
    assert_eq!((table, standings.rounds()), (vec![(1, 12), (2, 6), (3, 0)], 1));
    assert_eq!((standings.points_against(0, 1), standings.pairings().len()), (Some(6), 3));
    assert_eq!(standings.pairing(2, 1).unwrap().first_forfeited, [false, true]);
    assert!(matches!(forfeits[..], [None, None, Some(Forfeit { fault: "broken", .. })]));

    let play = |tournament: &Tournament| tournament.play(Field::default, &mut stop).unwrap_err();
    assert!(matches!(play(&tournament), TournamentError::Stopped(Stopped)));
    tournament.rounds = Some(0);
    assert!(matches!(play(&tournament), TournamentError::Rounds));
    tournament.names.clear();
    assert!(matches!(play(&tournament), TournamentError::Bots(0)));
    Ok(())
}
