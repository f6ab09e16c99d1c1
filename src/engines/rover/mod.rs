//! Mars Rover: rovers drive over a plateau on which `y` grows north.
//!
//! ```
//! use kata::engines::rover::{Command, Edges, Plateau, Size};
//! use kata::engines::{Heading, Point};
//!
//! let mut plateau = Plateau::default();
//! plateau.resize(Size::new(6, 6)?, Edges::Walled)?;
//! let index = plateau.place(None, Point::new(1, 2), Heading::North)?;
//! plateau.drive(index, &Command::parse_all("LMLMLMLMM")?, &mut |_| Ok(()))?;
//! assert_eq!(plateau.rovers()[index].position(), Point::new(1, 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod command;
mod driving;
mod error;
mod plateau;
mod terrain;
mod vehicle;

pub use command::{BadCommand, Command};
pub use error::RoverError;
pub use plateau::Plateau;
pub use terrain::{Edges, Size};
pub use vehicle::{Outcome, Rover};
