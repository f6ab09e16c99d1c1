use std::ops::Range;
use std::str::FromStr;

use kata::engines::ant::{self, Ant, Grid, Highway, ReadError, Rect, Rule, Size};

use super::*;

type Done<T = ()> = Result<T, ant::Error>;

#[test]
fn signatures() {
    implement!(Grid => Clone + Debug + Default + PartialEq);
    implement!(Ant => Clone + Debug + Eq);
    implement!(Rule => Clone + Debug + Default + Display + Eq + FromStr<Err = ReadError>);
    implement!(Rect, Size => Copy + Debug + Eq);
    implement!(Highway => Copy + Debug + Eq + Hash);
    implement!(ReadError => Clone + Eq + Error);
    implement!(ant::Error => Clone + Eq + Error + From<ReadError> + From<Stopped>);
    types! {
        Grid::rule => fn(&Grid) -> &Rule;
        Grid::set_rule => fn(&mut Grid, Rule);
        Grid::size => fn(&Grid) -> Option<Size>;
        Grid::set_size => fn(&mut Grid, Option<Size>) -> Done;
        Grid::clear => fn(&mut Grid);
        Grid::colour => fn(&Grid, Point) -> u8;
        Grid::check_inside => fn(&Grid, Point) -> Done;
        Grid::paint => fn(&mut Grid, Point, u8) -> Done;
        Grid::count => fn(&Grid) -> u128;
        Grid::bounds => fn(&Grid) -> Option<Rect>;
        Grid::rows => fn(&Grid) -> Done<Vec<Vec<u8>>>;
        Grid::differences => fn(&Grid, &Grid, usize) -> Vec<Point>;
        Grid::ants => fn(&Grid) -> &[Ant];
        Grid::find_ant => fn(&Grid, Option<&str>) -> Option<usize>;
        Grid::place_ant => fn(&mut Grid, Option<&str>, Point, Heading) -> Done<usize>;
        Grid::add_ant => fn(&mut Grid, Point, Heading) -> Done<usize>;
        Grid::step => fn(&mut Grid, usize, u64, Pulse) -> Done;
        Grid::step_all => fn(&mut Grid, u64, Pulse) -> Done;
        Grid::highway => fn(&Grid, usize, Pulse) -> Result<Option<Highway>, Stopped>;
        Grid::from_rle => fn(&str, Pulse) -> Done<Grid>;
        Grid::to_rle => fn(&Grid) -> Done<String>;
        Ant::name => fn(&Ant) -> Option<&str>;
        Ant::position => fn(&Ant) -> Point;
        Ant::heading => fn(&Ant) -> Heading;
        Ant::state => fn(&Ant) -> u8;
        Ant::steps => fn(&Ant) -> u64;
        Rule::colours => fn(&Rule) -> usize;
        Rule::states => fn(&Rule) -> usize;
        Rule::golly_name => fn(&Rule) -> String;
        Rule::to_golly_table => fn(&Rule) -> Done<String>;
        Rect::size => fn(Rect) -> Size;
        Rect::contains => fn(Rect, Point) -> bool;
        |it| (it.period, it.displacement, it.start) => fn(Highway) -> (u64, Point, Option<u64>);
        |it| (it.span, it.message, it.hint) => fn(ReadError) -> (Range<usize>, String, String);
    }
    assert_eq!([ant::MAX_COLOURS, ant::MAX_STATES], [255_usize; 2]);
    assert_eq!([ant::MAX_REMEMBERED_EVENTS, ant::MAX_RLE_BYTES], [100_000_usize, 16 << 20]);
    assert_eq!([ant::MAX_ROWS_CELLS, ant::MAX_RLE_CELLS], [10_000_000_u64, 20_000_000]);
    assert_eq!([ant::MAX_HIGHWAY_PERIOD, ant::MAX_STEPS], [1_u64 << 20, (1 << 63) - 1]);
    assert_eq!(ant::MAX_COORDINATE, 4_000_000_000_000_000_000_i64);
}

#[test]
fn stepping() -> Done {
    let (mut grid, at) = (Grid::default(), Point::new);
    let ada = grid.place_ant(Some("ada"), at(0, 0), Heading::North)?;
    let before = grid.clone();
    grid.step(ada, 2, &mut go_on)?;
    let ant = &grid.ants()[ada];
    assert_eq!(
        (ant.name(), ant.position(), ant.heading()),
        (Some("ada"), at(1, 1), Heading::South)
    );
    assert_eq!((ant.state(), ant.steps(), grid.find_ant(Some("ada"))), (0, 2, Some(ada)));
    assert_eq!(
        (grid.rows()?, grid.count(), grid.colour(at(1, 0))),
        (vec![vec![1, 1], vec![0, 0]], 2, 1)
    );
    assert_eq!(grid.differences(&before, 9), [at(0, 0), at(1, 0)]);
    let bounds = Rect { min: at(0, 0), max: at(1, 1) };
    assert_eq!((grid.bounds(), bounds.size()), (Some(bounds), Size { width: 2, height: 2 }));
    assert!(bounds.contains(at(1, 1)) && bounds.size().to_string() == "2 by 2");

    grid.step_all(11_000, &mut go_on)?;
    let highway = grid.highway(ada, &mut go_on)?.unwrap();
    assert_eq!((highway.period, highway.displacement, highway.start), (104, at(-2, 2), Some(9977)));
    grid.clear();
    assert_eq!(grid, Grid::default());
    Ok(())
}

#[test]
fn rules_and_files() -> Done {
    let rule: Rule = "llrr".parse()?;
    assert_eq!((rule.colours(), rule.states(), rule.to_string()), (4, 1, "LLRR".to_owned()));
    assert_eq!(rule.golly_name(), "LangtonsAnt_LLRR");
    assert!(rule.to_golly_table()?.starts_with("@RULE LangtonsAnt_LLRR\n"));
    assert_eq!("RX".parse::<Rule>().unwrap_err().span, 1..2);

    let mut grid = Grid::default();
    grid.set_rule(rule.clone());
    grid.paint(Point::new(0, 0), 2)?;
    grid.add_ant(Point::new(1, 0), Heading::North)?;
    let text = "#CXRLE Pos=0,0\nx = 2, y = 1, rule = LangtonsAnt_LLRR\nBD!\n";
    assert_eq!((grid.rule(), grid.to_rle()?), (&rule, text.to_owned()));
    assert_eq!(Grid::from_rle(text, &mut go_on)?, grid);
    Ok(())
}

#[test]
fn refusals() -> Done {
    use ant::Error as E;
    types! {
        E::TooBigForRows => fn(Size) -> E;
        E::TooBigForRle => fn(u128) -> E;
    }
    let (mut grid, at, size) = (Grid::default(), Point::new, Size { width: 2, height: 2 });
    assert_eq!(grid.check_inside(at(i64::MAX, 0)), Err(E::TooFar(at(i64::MAX, 0))));
    assert_eq!(grid.paint(at(0, 0), 255), Err(E::NoSuchColour(255)));
    let flat = Size { height: 0, ..size };
    assert_eq!(grid.set_size(Some(flat)), Err(E::BadSize(flat)));
    grid.add_ant(at(0, 0), Heading::North)?;
    assert_eq!(grid.step(0, u64::MAX, &mut go_on), Err(E::TooManySteps));
    let mut chaotic = grid.clone();
    chaotic.set_rule("RLR".parse()?);
    assert_eq!(chaotic.step(0, 1 << 40, &mut stop), Err(E::Stopped(Stopped)));
    grid.set_size(Some(size))?;
    assert_eq!(
        (grid.size(), grid.paint(at(2, 0), 1)),
        (Some(size), Err(E::Outside(at(2, 0), size)))
    );
    grid.add_ant(at(0, 0), Heading::East)?;
    assert_eq!(grid.to_rle(), Err(E::SharedCell(at(0, 0))));
    grid.paint(at(1, 1), 2)?;
    assert_eq!(grid.step_all(1, &mut go_on), Err(E::ColourWithoutTurn(at(1, 1), 2)));
    assert_eq!("RL".repeat(30).parse::<Rule>()?.to_golly_table(), Err(E::RuleTooBigForRle(300)));
    assert!(matches!(Grid::from_rle("", &mut go_on), Err(E::Unreadable(ReadError { .. }))));
    Ok(())
}
