//! Every item that version 0.1.0 made public keeps its name, its type, its traits and its behaviour.
//!
//! These files compile and pass against that version too. Add to them, and change nothing in them.

// What was public by accident is deprecated, and must still compile.
#![allow(deprecated)]
// Signatures are spelled out in full, which is the point.
#![allow(clippy::type_complexity)]

use std::alloc::GlobalAlloc;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use kata::engines::{Heading, Point, Pulse, Stopped};
use kata::{Outcome, Run};

/// Compiles only if each type has these traits and the usual automatic ones.
macro_rules! implement {
    ($($type:ty),+ => $($bounds:tt)+) => {{
        fn check<T: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + $($bounds)+>() {}
        $(check::<$type>();)+
    }};
}

/// Compiles only if each function or constant has that type.
macro_rules! types {
    ($($item:expr => $type:ty;)+) => { $(let _: $type = $item;)+ };
}

/// Compiles only if an enum has just these variants, and checks that they are numbered in order.
macro_rules! variants {
    ($type:ident: $($variant:ident),+) => {
        for (number, variant) in [$($type::$variant),+].into_iter().enumerate() {
            let ($($type::$variant)|+) = variant;
            assert_eq!(variant as usize, number);
        }
    };
}

mod ant;
mod chess;
mod rockets;
mod rover;

fn go_on(_: u64) -> Result<(), Stopped> {
    Ok(())
}

fn stop(_: u64) -> Result<(), Stopped> {
    Err(Stopped)
}

#[test]
fn running_a_script() {
    implement!(Run => Clone + Debug + Default + Eq);
    implement!(Outcome => Copy + Debug + Default + Ord + serde::Serialize + serde::de::DeserializeOwned);
    variants!(Outcome: Success, Failure, Error);
    types! { kata::run => fn(&str) -> Run; }
    assert_eq!(Outcome::default(), Outcome::Success);
    assert!(Outcome::Success < Outcome::Failure && Outcome::Failure < Outcome::Error);
    assert_eq!(serde_json::to_string(&Outcome::Failure).unwrap(), "\"Failure\"");

    let Run { outcome, output, diagnostics, .. } = kata::run("print 6 * 7");
    assert_eq!(
        (outcome, output, diagnostics),
        (Outcome::Success, "42\n".to_owned(), String::new())
    );
    let failed = kata::run("print 1; expect 1 == 2; print 2");
    assert_eq!((failed.outcome, &*failed.output), (Outcome::Failure, "1\n"));
    let broken = kata::run("print 1; prnt 2");
    assert_eq!((broken.outcome, &*broken.output), (Outcome::Error, ""));
    assert!(broken.diagnostics.contains("<script>:1:10"), "{}", broken.diagnostics);
}

#[test]
fn a_script_has_seed_zero_no_files_and_room_for_its_deepest_calls() {
    let draws = "for _ in 0..5 { print random(0..1000) }";
    assert_eq!(kata::run(draws).output, kata::run(&format!("set seed 0; {draws}")).output);
    assert_eq!(kata::run("import \"Cargo.toml\"").outcome, Outcome::Error);
    assert_eq!(kata::run("save grid \"never.svg\"").outcome, Outcome::Error);
    let endless = kata::run("fn down(n) { return [n].map(down) }; down(0)");
    assert!(endless.diagnostics.contains("limit::call_depth"), "{}", endless.diagnostics);
}

#[test]
fn the_command() {
    fn is_allocator(_: impl GlobalAlloc + Send + Sync + UnwindSafe + RefUnwindSafe) {}
    is_allocator(kata::cli::MeteredAllocator);
    types! { kata::cli::main => fn() -> !; }
}

#[test]
fn points_headings_and_stopping() {
    use Heading::{East, North, South, West};
    implement!(Point, Heading => Copy + Debug + Display + Hash + Ord);
    implement!(Stopped => Copy + Eq + Error);
    variants!(Heading: North, East, South, West);
    types! {
        &mut go_on => Pulse<'_>;
        &mut go_on as Pulse => &mut dyn FnMut(u64) -> Result<(), Stopped>;
        Point::new => fn(i64, i64) -> Point;
        Heading::turned => fn(Heading, u8) -> Heading;
        Heading::from_name => fn(&str) -> Option<Heading>;
    }
    assert_eq!(const { Point::new(1, -2) }, Point { x: 1, y: -2 });
    assert_eq!(Point::default().to_string(), "(0, 0)");
    assert!(Point::new(0, 9) < Point::new(1, 0));
    assert_eq!(Heading::ALL, [North, East, South, West]);
    let turns = const { [North.turned(5), North.left(), North.right(), North.opposite()] };
    assert_eq!(turns, [East, West, East, South]);
    assert_eq!((const { West.letter() }, West.to_string()), ('W', "W".to_owned()));
    assert_eq!([Heading::from_name("Oeste"), Heading::from_name("up")], [Some(West), None]);
    assert_eq!(Stopped.to_string(), "stopped before the end");
}
