//! On Windows a process tree is a job object, which the system ends even if kata is killed.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command};

use win32job::{ExtendedLimitInfo, Job};

/// A program and everything that it starts.
pub struct ProcessTree(Job);

impl ProcessTree {
    pub fn start(command: &mut Command) -> io::Result<(Child, ProcessTree)> {
        let mut limits = ExtendedLimitInfo::new();
        limits.limit_kill_on_job_close();
        let job = Job::create_with_limit_info(&limits).map_err(io::Error::other)?;
        let mut child = command.spawn()?;
        // A program that has already ended cannot join a job, and needs none.
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize)
            && child.try_wait()?.is_none()
        {
            child.kill()?;
            return Err(io::Error::other(error));
        }
        Ok((child, ProcessTree(job)))
    }

    pub fn kill(self) {
        drop(self.0);
    }
}
