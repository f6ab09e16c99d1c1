//! The loop of the fast path, and its calls and returns.

use super::Stop;
use super::activation::{Activation, Transfer};
use super::memory::{Memory, Statics, WINDOW};
use crate::vm::limits::{self, MAX_CALLS};
use crate::vm::machine::{Cursor, Frame, Machine};

impl Machine<'_> {
    /// Runs as far as it can. `floor` frames lie below the function whose return ends the run.
    #[inline(never)]
    pub(in crate::vm) fn run_fast_path(&mut self, cursor: &mut Cursor, floor: usize) -> Stop {
        let Machine { program, state, stack, frames, writable, .. } = self;
        let (code, functions, stack) = (&program.fast_code, &program.functions[..], &mut stack[..]);
        let (ops, worlds) = (&code.ops[..], &state.worlds);
        let (globals, constants) = (&mut state.globals[..], &state.constants[..]);
        let statics = &mut Statics { globals, constants, writable: writable.clone() };
        let (mut ip, mut base) = (cursor.ip as usize, cursor.base as usize);
        let batch = limits::fuel_at_hand().max(0);
        let mut fuel = batch;

        let stop = loop {
            // A callee's registers begin within the window, and must leave room for another window.
            let room = if frames.len() < MAX_CALLS {
                stack.len().saturating_sub(base + 2 * WINDOW)
            } else {
                0
            };
            let registers = stack[base..].first_chunk_mut().expect("the machine reserves a window");
            let memory = Memory { registers, statics };
            let mut running = Activation { memory, code, functions, worlds, room, ip, fuel };
            let transfer = running.run(ops);
            (ip, fuel) = (running.ip, running.fuel);
            match transfer {
                Some(Transfer::Call { function, first }) => {
                    frames.push(Frame {
                        function,
                        caller: Cursor { ip: ip as u32, base: base as u32 },
                    });
                    (ip, base) =
                        (functions[function as usize].entry as usize, base + usize::from(first));
                    fuel -= 1;
                    if fuel < 0 {
                        break Stop::OutOfFuel;
                    }
                }
                Some(Transfer::Return) if frames.len() == floor => break Stop::Returned,
                Some(Transfer::Return) => {
                    let caller = frames.pop().expect("there are frames above the floor").caller;
                    (ip, base) = (caller.ip as usize, caller.base as usize);
                }
                None if fuel < 0 => break Stop::OutOfFuel,
                None => {
                    ip -= 1;
                    break Stop::Before;
                }
            }
        };
        *cursor = Cursor { ip: ip as u32, base: base as u32 };
        let is_spent = limits::spend(batch - fuel);
        if is_spent && stop == Stop::Before { Stop::OutOfFuel } else { stop }
    }
}
