//! The playground in Chromium. `web/benchmark.ts` starts a new browser for each measurement.

use std::path::Path;

use crate::process::Process;
use crate::rows::{KATA, PROGRAMS, Peer, programs_in};
use crate::{Row, Suite};

const WEB: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/web");

const SUITE: Suite = Suite { name: "scripts in Chromium", targets: "must 2.5, goal 1.5" };

pub fn rows(folder: &Path, (peer_name, peer): Peer) -> Vec<Row> {
    if !Path::new(WEB).join("dist/kata.html").exists() {
        eprintln!("The rows in Chromium are left out, because `web/build` has not been run.");
        return Vec::new();
    }
    let name = "page ready in Chromium".to_owned();
    let kata = in_chromium(&[]);
    let mut rows = vec![Row { name, kata, peer_name, peer, must: 10.0, goal: None, suite: None }];
    for programs in [PROGRAMS, &format!("{PROGRAMS}/held-out")] {
        for name in programs_in(programs) {
            let script = format!("{programs}/{name}.kata");
            let peer = Process::new(folder, &[KATA, &script]);
            rows.push(Row {
                name: format!("`{name}` in Chromium"),
                kata: in_chromium(&[&script]).answering(&peer.output()),
                peer_name: "the command",
                peer,
                must: 2.5,
                goal: Some(1.5),
                suite: Some(SUITE),
            });
        }
    }
    rows
}

fn in_chromium(arguments: &[&str]) -> Process {
    let words = [&["node", "--import", "tsx", "benchmark.ts"], arguments].concat();
    Process::new(Path::new(WEB), &words).timing_itself()
}
