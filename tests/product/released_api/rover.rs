use kata::engines::rover::{BadCommand, Command, Edges, Outcome, Plateau, Rover, RoverError, Size};

use super::*;

#[test]
fn signatures() {
    implement!(Command, Edges, Size => Copy + Debug + Eq + Hash);
    implement!(Outcome => Copy + Debug + Eq);
    implement!(Plateau, Rover => Clone + Debug + Eq);
    implement!(BadCommand => Clone + Eq + Error);
    implement!(RoverError => Copy + Eq + Error + From<Stopped>);
    variants!(Command: Left, Right, Forward, Backward);
    variants!(Edges: Walled, Wrapping, Cliffs);
    type Done<T = ()> = Result<T, RoverError>;
    types! {
        const { Command::from_letter('f') } => Option<Command>;
        Command::parse_all => fn(&str) -> Result<Vec<Command>, BadCommand>;
        Size::new => fn(i64, i64) -> Done<Size>;
        Size::up_to => fn(Point) -> Done<Size>;
        Plateau::size => fn(&Plateau) -> Option<Size>;
        Plateau::edges => fn(&Plateau) -> Option<Edges>;
        Plateau::resize => fn(&mut Plateau, Size, Edges) -> Done;
        Plateau::make_endless => fn(&mut Plateau);
        Plateau::clear => fn(&mut Plateau);
        Plateau::cleared => fn(&Plateau) -> Plateau;
        Plateau::has_obstacle => fn(&Plateau, Point) -> bool;
        Plateau::has_scent => fn(&Plateau, Point) -> bool;
        Plateau::rovers => fn(&Plateau) -> &[Rover];
        Plateau::rover_at => fn(&Plateau, Point) -> Option<usize>;
        Plateau::find => fn(&Plateau, Option<&str>) -> Option<usize>;
        Plateau::place_obstacle => fn(&mut Plateau, Point) -> Done;
        Plateau::place => fn(&mut Plateau, Option<&str>, Point, Heading) -> Done<usize>;
        Plateau::place_another => fn(&mut Plateau, Point, Heading) -> Done<usize>;
        Plateau::drive => fn(&mut Plateau, usize, &[Command], Pulse) -> Done;
        Plateau::apply => fn(&mut Plateau, usize, Command) -> Done<Outcome>;
        Rover::name => fn(&Rover) -> Option<&str>;
        Rover::position => fn(&Rover) -> Point;
        Rover::heading => fn(&Rover) -> Heading;
        Rover::blocked_by => fn(&Rover) -> Option<Point>;
        Rover::is_lost => fn(&Rover) -> bool;
        Rover::skipped_at_walls => fn(&Rover) -> u64;
        Rover::skipped_at_scents => fn(&Rover) -> u64;
        Rover::moves => fn(&Rover) -> u64;
    }
    const fn measures(size: Size) -> (u64, u64, Point) {
        (size.width(), size.height(), size.top_right())
    }
    assert_eq!(measures(Size::new(3, 2).unwrap()), (3, 2, Point::new(2, 1)));
    assert_eq!(const { (Command::Forward.letter(), Outcome::Lost.ends_drive()) }, ('M', true));
    assert_eq!(Edges::default(), Edges::Walled);
}

#[test]
fn driving() -> Result<(), Box<dyn Error>> {
    let (mut plateau, at) = (Plateau::default(), Point::new);
    let size = Size::up_to(at(1, 1))?;
    assert!(size.contains(at(1, 1)) && !size.contains(at(2, 1)));
    plateau.resize(size, Edges::Cliffs)?;
    plateau.place_obstacle(at(1, 1))?;
    let first = plateau.place(Some("spirit"), at(0, 0), Heading::North)?;
    plateau.drive(first, &Command::parse_all("mm")?, &mut go_on)?;
    assert_eq!(plateau.apply(first, Command::Left)?, Outcome::Lost);
    let second = plateau.place_another(at(0, 0), Heading::North)?;
    let outcomes = Command::parse_all("MMRM")?.into_iter().map(|it| plateau.apply(second, it));
    assert_eq!(
        outcomes.collect::<Result<Vec<_>, _>>()?,
        [Outcome::Moved, Outcome::SkippedAtScent, Outcome::Turned, Outcome::Blocked(at(1, 1))]
    );
    let [lost, saved] = plateau.rovers() else { panic!("two rovers were placed") };
    assert_eq!((lost.name(), lost.is_lost(), lost.moves()), (Some("spirit"), true, 1));
    assert_eq!((saved.position(), saved.heading()), (at(0, 1), Heading::East));
    assert_eq!((saved.blocked_by(), saved.skipped_at_scents()), (Some(at(1, 1)), 1));
    assert_eq!(saved.trail().clone().rev().collect::<Vec<_>>(), [at(0, 1), at(0, 0)]);
    assert_eq!((plateau.obstacles().len(), plateau.obstacles().next()), (1, Some(at(1, 1))));
    assert_eq!((plateau.scents().len(), plateau.scents().next()), (1, Some(at(0, 1))));
    assert!(plateau.has_obstacle(at(1, 1)) && plateau.has_scent(at(0, 1)));
    assert_eq!((plateau.find(Some("spirit")), plateau.rover_at(at(0, 1))), (Some(0), Some(1)));

    let cleared = plateau.cleared();
    plateau.clear();
    assert_eq!((cleared.size(), cleared.edges()), (Some(size), Some(Edges::Cliffs)));
    assert_eq!(plateau, cleared);
    let rover = plateau.place(None, at(0, 0), Heading::North)?;
    plateau.resize(size, Edges::Walled)?;
    assert_eq!(plateau.apply(rover, Command::Backward)?, Outcome::SkippedAtWall);
    assert_eq!(plateau.rovers()[rover].skipped_at_walls(), 1);
    plateau.resize(size, Edges::Wrapping)?;
    assert_eq!(plateau.apply(rover, Command::Backward)?, Outcome::Wrapped);
    plateau.make_endless();
    assert_eq!(plateau.size(), None);
    Ok(())
}

#[test]
fn refusals() -> Result<(), RoverError> {
    assert_eq!(Command::parse_all("Lé"), Err(BadCommand { letter: 'é', range: 1..3 }));
    assert_eq!(Size::new(0, 1), Err(RoverError::NoCells));
    let (mut plateau, at, size) = (Plateau::default(), Point::new, Size::new(2, 2)?);
    let far = at(i64::MAX, 0);
    let rover = plateau.place(None, far, Heading::East)?;
    assert_eq!(plateau.apply(rover, Command::Forward), Err(RoverError::TooFar(far)));
    assert_eq!(plateau.apply(7, Command::Left), Err(RoverError::NoSuchRover(7)));
    assert_eq!(plateau.resize(size, Edges::Walled), Err(RoverError::LeftOutside(far)));
    assert_eq!(plateau.place_obstacle(far), Err(RoverError::OnRover { point: far, index: 0 }));
    let turns = vec![Command::Left; 1 << 20];
    assert_eq!(plateau.drive(rover, &turns, &mut stop), Err(RoverError::Stopped(Stopped)));
    plateau.clear();
    plateau.resize(size, Edges::Walled)?;
    assert_eq!(plateau.place_obstacle(far), Err(RoverError::Outside { point: far, size }));
    plateau.place_obstacle(at(0, 0))?;
    assert_eq!(plateau.place(None, at(0, 0), Heading::East), Err(RoverError::OnObstacle(at(0, 0))));
    Ok(())
}
