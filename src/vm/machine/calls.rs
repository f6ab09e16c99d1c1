//! Calls of a script's functions, and of builtins.

use super::{Cursor, Frame, Machine};
use crate::diagnostic::{Place, Span};
use crate::language::{Message, key, message};
use crate::syntax::Rule;
use crate::text::closest;
use crate::vm::builtin::BuiltinKind;
use crate::vm::bytecode::{Argument, CallSite, FunctionId, Operand, Reg, Target};
use crate::vm::call::Call;
use crate::vm::fault::{self, Fault, Result};
use crate::vm::intrinsics::{self, parts};
use crate::vm::library::{Library, Member, Signature};
use crate::vm::limits::{self, MAX_CALLS};
use crate::vm::value::{Callable, Callee, Record, Type, Value};

impl Machine<'_> {
    /// Begins a call whose arguments stand from `base` on, and gives the callee's cursor.
    #[inline(always)]
    pub(super) fn enter(&mut self, id: FunctionId, base: usize, caller: Cursor) -> Result<Cursor> {
        if self.frames.len() == MAX_CALLS {
            return Err(too_deep());
        }
        limits::use_fuel(1)?;
        let function = &self.program.functions[id as usize];
        self.reserve(base + function.registers);
        self.frames.push(Frame { function: id, caller });
        Ok(Cursor { ip: function.entry, base: base as u32 })
    }

    /// Calls a function value with registers from `base` on, which must be free.
    #[inline]
    pub(in crate::vm) fn call_value(
        &mut self,
        function: &Value,
        arguments: impl IntoIterator<Item = Value>,
        base: usize,
        caller: Cursor,
    ) -> Result<Value> {
        let _callback = limits::Callback::begin()?;
        let mut count = 0;
        for argument in arguments {
            self.reserve(base + count + 1);
            self.stack[base + count].set(argument);
            count += 1;
        }
        if let Some(mut cursor) = self.begin_call(function, count, base, caller)? {
            self.resume(&mut cursor)?;
            self.frames.pop();
        }
        Ok(std::mem::take(&mut self.stack[base]))
    }

    /// As [`enter`](Self::enter), for a function that is a value. A builtin is run at once, and leaves
    /// its result at `base`.
    #[inline]
    pub(super) fn begin_call(
        &mut self,
        function: &Value,
        count: usize,
        base: usize,
        caller: Cursor,
    ) -> Result<Option<Cursor>> {
        let Value::Function(callable) = function else {
            return Err(function
                .is_not(key!(a_function))
                .blame(0)
                .help(message!(only_functions_are_called)));
        };
        match callable.callee {
            Callee::Script(id) => {
                let wanted = self.program.functions[id as usize].parameters.len();
                if count != wanted {
                    let wanted = message!(arity.exactly, count = wanted);
                    return Err(wrong_argument_count(&callable.name, &wanted, count));
                }
                let cursor = self.enter(id, base, caller)?;
                for (register, copy) in
                    self.stack[base + count..].iter_mut().zip(&callable.captures)
                {
                    register.set(copy.clone());
                }
                Ok(Some(cursor))
            }
            Callee::Builtin(signature) if signature.takes(count) => {
                let site = synthetic_site(signature, count, self.span_before(caller));
                let result = Call { machine: self, site: &site, base, caller }.dispatch();
                self.release(&site.temporaries, base);
                self.stack[base].set(result.map_err(|fault| site.place(fault))?);
                Ok(None)
            }
            Callee::Builtin(signature) => {
                Err(wrong_argument_count(signature.name, &signature.describe_arity(), count))
            }
        }
    }

    #[inline(always)]
    pub(super) fn call_builtin(&mut self, site: u32, to: Reg, caller: Cursor) -> Result<()> {
        let (site, base) = (&self.program.sites[site as usize], caller.base as usize);
        if site.reads_globals {
            site.arguments.iter().try_for_each(|argument| self.require_argument(argument))?;
        }
        let mut call = Call { machine: self, site, base, caller };
        if let Target::Command(rule, run) = site.target {
            let done = call.machine.permit(rule).and_then(|()| limits::use_fuel(1));
            done.and_then(|()| run(&mut call)).map_err(|fault| site.place(fault))?;
            self.release(&site.temporaries, base);
            return Ok(());
        }
        let result = call.dispatch().map_err(|fault| site.place(fault))?;
        self.release(&site.temporaries, base);
        // The first argument may be a variable at its last read.
        site.arguments.first().inspect(|first| self.discard(first.operand, base));
        self.register(to, base).set(result);
        Ok(())
    }
}

impl Call<'_, '_> {
    /// The field or the method of a value, if it has one that takes this call's arguments.
    #[inline(always)]
    pub(super) fn select(
        &self,
        member: &'static Member,
        owner: &Value,
    ) -> Result<&'static Signature> {
        let count = self.count() - 1;
        match member.of(owner.type_of()) {
            Some(signature) if signature.takes(count) => Ok(signature),
            _ => Err(misuse(self.machine.program.library, member, owner, count)),
        }
    }

    #[inline(always)]
    fn dispatch(&mut self) -> Result<Value> {
        // A field is as free as an index, and a literal uses fuel for its parts.
        use Target::{Closure, Field, List, Tuple};
        let is_call = !matches!(
            self.site.target,
            Field(..) | List | Tuple | Target::Map | Target::Record(_) | Closure(..)
        );
        limits::use_fuel(is_call.into())?;
        let signature = match self.site.target {
            Target::Command(..) => unreachable!("a statement gives no value"),
            Target::List => return Ok(Value::list(parts(self)?)),
            Target::Map => return intrinsics::map(self),
            Target::Tuple => return Ok(Value::tuple(parts(self)?)),
            Target::Record(ref names) => {
                return Ok(Record::from_iter(names.iter().copied().zip(parts(self)?)).into());
            }
            Target::Closure(name, function) => {
                let (callee, captures) = (Callee::Script(function), parts(self)?.collect());
                return Ok(Callable { name, callee, captures }.into());
            }
            Target::Intrinsic(run) => return run(self),
            Target::Constructor(build) => return build(&Vec::from_iter(self.values().cloned())),
            Target::Builtin(signature) => signature,
            Target::Field(name, _) if let Value::Record(record) = self.value(0) => {
                return record.get(name).cloned().ok_or_else(|| {
                    record
                        .no_field(&name)
                        .label(message!(this_is, value = self.value(0).brief()))
                        .blame(0)
                });
            }
            Target::Field(name, None) => {
                return Err(lacks(self.machine.program.library, self.value(0), &name, false));
            }
            Target::Field(_, Some(member)) | Target::Method(member) => {
                self.select(member, self.value(0))?
            }
        };
        match signature.builtin.kind {
            BuiltinKind::Pure(run) => run(self),
            BuiltinKind::Getter(read) => Ok(read(self.value(0))),
            BuiltinKind::Impure(run) => run(self),
            _ => unreachable!("`{}` is not called like this", signature.form),
        }
    }
}

impl CallSite {
    /// Points a fault at this site, or at the argument that it blames.
    #[cold]
    pub fn place(&self, fault: Fault) -> Fault {
        fault.placed(self.span, |which| Some(self.arguments[self.position(which)?].place.clone()))
    }
}

/// A call site for a builtin that is called as a value, with its arguments in the first registers.
fn synthetic_site(signature: &'static Signature, count: usize, span: Span) -> CallSite {
    let argument = |index| Argument {
        role: Rule::item,
        operand: Operand::Register(Reg { index, is_temporary: true }),
        place: Place { span, letters: None },
    };
    let top = count as u16;
    CallSite::new(Target::Builtin(signature), (0..top).map(argument).collect(), 0..top, span)
}

#[cold]
fn too_deep() -> Fault {
    Fault::new(limits::CALL_DEPTH, message!(calls_too_deep, max_calls = MAX_CALLS))
        .label(message!(calls_too_deep.label))
        .help(message!(calls_too_deep.help))
}

#[cold]
fn misuse(library: &Library, member: &Member, owner: &Value, count: usize) -> Fault {
    match member.of(owner.type_of()) {
        Some(signature) => wrong_argument_count(signature.name, &signature.describe_arity(), count),
        None => lacks(library, owner, member.name, member.is_method),
    }
}

/// The error for a value that has no builtin field or method of that name.
#[cold]
pub(super) fn lacks(library: &Library, owner: &Value, name: &str, is_method: bool) -> Fault {
    let fault = no_member(library, owner.type_of(), name, is_method);
    let fault = fault.blame(0).label(message!(this_is, value = owner.brief()));
    match owner {
        Value::Record(record) if record.fields().any(|(field, _)| *field == *name) => {
            fault.help(message!(record_field_called, name))
        }
        Value::Record(_) => fault.help(message!(record_has_only_fields)),
        _ => fault,
    }
}

#[cold]
fn wrong_argument_count(name: &str, wanted: &Message, given: usize) -> Fault {
    Fault::new(fault::ARGUMENTS, message!(argument_count, name, wanted))
        .label(message!(argument_count.label, given))
        .help(message!(argument_count.help))
}

#[cold]
pub fn no_member(library: &Library, owner: Type, name: &str, is_method: bool) -> Fault {
    let own = || library.members().filter(|member| member.of(owner).is_some());
    let help = if own().any(|member| member.name == name) {
        if is_method {
            message!(no_member.is_field, name)
        } else {
            message!(no_member.is_method, name)
        }
    } else if let Some(word) = closest(name, own().map(|member| member.name)) {
        message!(did_you_mean, word)
    } else if owner == Type::Map && !is_method {
        message!(no_member.map_entry, name)
    } else if owner == Type::Empty {
        message!(check_for_empty)
    } else {
        let mut names: Vec<_> = own().map(|member| member.name).collect();
        names.sort_unstable();
        message!(it_has, names = Message::all_of(names))
    };
    let owner = owner.with_article();
    let message = match is_method {
        true => message!(no_member.method, owner, name),
        false => message!(no_member.field, owner, name),
    };
    Fault::new(fault::MEMBER, message).help(help)
}
