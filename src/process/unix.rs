//! On Unix a process tree is a process group. Linux also finds the descendants that left the group.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::OnceLock;

use nix::sys::signal::{Signal, kill, killpg};
use nix::unistd::Pid;

/// The children that kata had before it started any, such as the `tee` of `> >(tee log)`.
static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

/// A program and everything that it starts.
pub struct ProcessTree(Pid);

impl ProcessTree {
    pub fn start(command: &mut Command) -> io::Result<(Child, ProcessTree)> {
        INHERITED.get_or_init(|| {
            // Orphans then become kata's children instead of init's, so `kill_orphans` finds them.
            #[cfg(target_os = "linux")]
            let _ = nix::sys::prctl::set_child_subreaper(true);
            children(Pid::this())
        });
        let child = command.process_group(0).spawn()?;
        let leader = Pid::from_raw(child.id().cast_signed());
        Ok((child, ProcessTree(leader)))
    }

    pub fn kill(self) {
        // A stopped group can neither start more processes nor orphan those it has.
        if killpg(self.0, Signal::SIGSTOP).is_ok() {
            kill_with_descendants(children(self.0));
            _ = killpg(self.0, Signal::SIGKILL);
        }
    }
}

/// Kills the processes that left their tree and outlived it.
pub fn kill_orphans() {
    if let Some(inherited) = INHERITED.get() {
        let mut orphans = children(Pid::this());
        orphans.retain(|child| !inherited.contains(child));
        kill_with_descendants(orphans);
    }
}

/// A process may end by itself at any moment, so a signal that finds nobody is no error.
fn kill_with_descendants(mut pending: Vec<Pid>) {
    while let Some(process) = pending.pop() {
        _ = kill(process, Signal::SIGSTOP);
        pending.extend(children(process));
        _ = kill(process, Signal::SIGKILL);
    }
}

/// A process's children as Linux lists them. Other systems list none.
fn children(parent: Pid) -> Vec<Pid> {
    let threads = std::fs::read_dir(format!("/proc/{parent}/task")).into_iter().flatten().flatten();
    let lists: String = threads
        .filter_map(|thread| std::fs::read_to_string(thread.path().join("children")).ok())
        .collect();
    lists.split_whitespace().filter_map(|id| id.parse().ok()).map(Pid::from_raw).collect()
}
