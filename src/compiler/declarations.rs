//! Bots, and the names that can be used above their declarations.

use foldhash::HashMap;
use triomphe::Arc;

use super::emit::FunctionKind;
use super::free_names::FreeNames;
use super::names::Undo;
use super::scope::{Binding, Role, Symbol};
use super::{Compiler, Mode, errors};
use crate::diagnostic::Span;
use crate::language::{Message, message};
use crate::syntax::Rule;
use crate::syntax::ast::{Block, Expr, ExprKind, Function, Name, Stmt, StmtKind};
use crate::vm::bytecode::{self, Bot, FunctionId, GlobalId};
use crate::vm::value::Value;

/// This leaves half of the fast path's registers for the top level's blocks.
const MAX_TOP_LEVEL_REGISTERS: u16 = 128;

impl Compiler<'_> {
    /// Declares all that a file's top level does.
    pub fn declare_top_level(&mut self, statements: &Block) {
        let may_use_registers = self.mode == Mode::Script
            && self.importing.len() == 1
            && statements.iter().any(has_loop);
        let uses = if may_use_registers {
            FreeNames::of_top_level(statements)
        } else {
            FreeNames::default()
        };
        for statement in statements {
            match &statement.kind {
                StmtKind::Function(function) => {
                    let earlier = self.declared_earlier(&function.name);
                    let id = self.reserve_function(function, earlier);
                    self.declare_once(&function.name, Symbol::Function(id));
                }
                StmtKind::Bot { name, title, body } => {
                    let bot = self.reserve_bot(name, title.as_ref(), body);
                    self.declare_once(name, Symbol::Bot(bot));
                }
                _ => statement
                    .variables()
                    .into_iter()
                    .for_each(|name| self.declare_variable(name, &uses)),
            }
        }
        statements.iter().for_each(|statement| self.declare_entities(statement));
        for statement in statements {
            let StmtKind::Broken(names) = &statement.kind else { continue };
            for name in names.iter().filter(|name| !self.library.names.contains_key(&name.text)) {
                let binding = Binding { symbol: Symbol::Broken, declared: name.span };
                self.file.own.entry(name.text.clone()).or_insert(binding);
            }
        }
    }

    /// What an earlier entry at the prompt declared by this name. A new declaration takes its place, so
    /// that the functions of that time use the new one.
    fn declared_earlier(&self, name: &Name) -> Option<Symbol> {
        self.earlier_entries()?.get(&name.text).map(|binding| binding.symbol.clone())
    }

    fn declare_once(&mut self, name: &Name, symbol: Symbol) {
        if let Some(first) = self.file.own.get(&name.text).map(|first| first.declared) {
            return self.report(|_| errors::declared_twice(name, first));
        }
        let binding = Binding { symbol, declared: name.span };
        self.reference_binding(name.span, &binding);
        self.file.own.insert(name.text.clone(), binding);
    }

    /// A variable that a loop uses and no function sees is kept in a register, which is quicker.
    fn declare_variable(&mut self, name: &Name, uses: &FreeNames) {
        if !self.file.pending.contains(&name.text) {
            let text = name.text.as_str();
            let is_private = uses.in_loops.contains(text) && !uses.in_functions.contains(text);
            let symbol = match self.declared_earlier(name) {
                Some(global @ Symbol::Global(_)) => global,
                _ if is_private && self.file.registers < MAX_TOP_LEVEL_REGISTERS => {
                    self.file.registers += 1;
                    let (register, depth) = (self.file.registers - 1, self.function.depth + 1);
                    Symbol::Local { register, depth, role: Role::TopLevel }
                }
                _ => Symbol::Global(self.new_global(name)),
            };
            if !self.file.own.contains_key(&name.text) {
                self.file.pending.insert(name.text.clone());
            }
            self.declare_once(name, symbol);
        }
    }

    fn new_global(&mut self, name: &Name) -> GlobalId {
        self.program.globals.push(name.span);
        self.program.globals.len() as GlobalId - 1
    }

    /// A rover's or an ant's name belongs to its world, and so to the whole file, wherever it is given.
    fn declare_entities(&mut self, statement: &Stmt) {
        if let StmtKind::Command { rule, parts } = &statement.kind
            && let Some(part) = parts.iter().find(|part| part.role == Rule::new_name)
            && let (ExprKind::Text(name, _), Some(builtin)) =
                (&part.value.kind, self.library.namer(*rule))
        {
            let binding = Binding { symbol: Symbol::Entity(builtin), declared: part.value.span };
            self.file.own.entry(name.clone()).or_insert(binding);
        }
        let closures = statement.closures().into_iter().map(|(closure, _)| &closure.body);
        statement
            .blocks()
            .into_iter()
            .chain(closures)
            .flatten()
            .for_each(|inner| self.declare_entities(inner));
    }

    /// Declares the functions of a block that is not a file's top level.
    pub fn declare_functions(&mut self, statements: &Block) {
        let mut seen = HashMap::default();
        for statement in statements {
            let StmtKind::Function(function) = &statement.kind else { continue };
            if let Some(first) = seen.insert(&function.name.text, function.name.span) {
                self.report(|_| errors::declared_twice(&function.name, first));
            }
            let id = self.reserve_function(function, None);
            self.declare(&function.name, Symbol::Function(id));
        }
    }

    fn reserve_function(
        &mut self,
        Function { name, parameters, .. }: &Function,
        earlier: Option<Symbol>,
    ) -> FunctionId {
        if matches!(name.text.as_str(), "print" | "expect") {
            self.report(|_| errors::statement_as_function(name));
        }
        let functions = &self.program.functions;
        let id = match earlier {
            Some(Symbol::Function(id))
                if functions[id as usize].parameters.len() == parameters.len() =>
            {
                self.names.undo_log.push(Undo::Function(id, functions[id as usize].clone()));
                id
            }
            _ => self.new_function(format!("`{}`", name.text).into()),
        };
        self.program.functions[id as usize].parameters =
            parameters.iter().map(|name| name.text.clone()).collect();
        self.reserved.insert(name.span, id);
        id
    }

    pub fn new_function(&mut self, name: Message) -> FunctionId {
        self.program.functions.push(bytecode::Function { name, ..bytecode::Function::default() });
        self.program.functions.len() as FunctionId - 1
    }

    fn reserve_bot(&mut self, name: &Name, title: Option<&Expr>, body: &Block) -> Value {
        let title = match title.map(|title| (&title.kind, title.span)) {
            Some((ExprKind::Text(title, _), _)) => title.clone(),
            Some((_, span)) => {
                self.report(|_| errors::must_be_plain(message!(not_computed.bot_title), span));
                String::new()
            }
            None => name.text.clone(),
        };
        let first = self.program.globals.len() as GlobalId;
        body.iter().flat_map(Stmt::variables).for_each(|name| _ = self.new_global(name));
        let variables = first..self.program.globals.len() as GlobalId;
        let [start, volley] =
            [(); 2].map(|()| self.new_function(message!(trace_bot, name = name.text)));
        [start, volley]
            .into_iter()
            .for_each(|id| self.program.functions[id as usize].escapes = true);
        let mut volleys = body.iter().filter(|inner| matches!(inner.kind, StmtKind::OnVolley(_)));
        match volleys.next() {
            Some(only) => _ = self.reserved.insert(only.span, volley),
            None if body.iter().any(|inner| matches!(inner.kind, StmtKind::Broken(_))) => {}
            None => self.report(|_| errors::no_volley(name)),
        }
        let bot = Arc::new(Bot {
            name: name.text.clone(),
            title,
            span: name.span,
            variables,
            start,
            volley,
        });
        self.reserved.insert(name.span, self.program.bots.len() as u32);
        self.program.bots.push(bot.clone());
        Value::Bot(bot)
    }

    pub fn bot(&mut self, name: &Name, body: &Block, span: Span) {
        let Some(&place) = self.reserved.get(&name.span) else {
            return self
                .report(|_| errors::not_at_top_level(message!(only_at_top_level.bot), name.span));
        };
        let bot = self.program.bots[place as usize].clone();
        self.function_body(bot.start, FunctionKind::BotStart, span, |this| {
            for (name, global) in body.iter().flat_map(Stmt::variables).zip(bot.variables.clone()) {
                this.declare(name, Symbol::Global(global));
            }
            this.declare_functions(body);
            body.iter().for_each(|statement| this.statement(statement));
        });
    }

    pub fn on_volley(&mut self, body: &Block, span: Span) {
        match self.reserved.get(&span) {
            Some(&id) => {
                self.function_body(id, FunctionKind::Function, span, |this| this.block(body, span))
            }
            None => self.report(|_| errors::stray_volley(span)),
        }
    }
}

fn has_loop(statement: &Stmt) -> bool {
    matches!(statement.kind, StmtKind::While { .. } | StmtKind::For { .. })
        || statement.blocks().into_iter().flatten().any(has_loop)
}
