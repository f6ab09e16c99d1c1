//! Functions and bots, and the names that can be used above their declarations.

use foldhash::HashMap;
use triomphe::Arc;

use super::emit::{FunctionKind, FunctionState, Location};
use super::scope::{Binding, Symbol};
use super::{Compiler, errors};
use crate::diagnostic::Span;
use crate::syntax::Rule;
use crate::syntax::ast::{Block, Expr, ExprKind, Function, Name, Stmt, StmtKind};
use crate::vm::bytecode::{self, Bot, FunctionId, GlobalId};
use crate::vm::value::Value;

impl Compiler<'_> {
    /// Declares all that a file's top level does.
    pub fn declare_top_level(&mut self, statements: &Block) {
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
                _ => variables_of(statement).into_iter().for_each(|name| self.declare_global(name)),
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
        let earlier = self.names.top.get(&name.text).filter(|_| self.importing.len() == 1);
        earlier.map(|binding| binding.symbol.clone())
    }

    fn declare_once(&mut self, name: &Name, symbol: Symbol) {
        if let Some(first) = self.file.own.get(&name.text).map(|first| first.declared) {
            return self.report(|_| errors::declared_twice(name, first));
        }
        let binding = Binding { symbol, declared: name.span };
        self.reference_binding(name.span, &binding);
        self.file.own.insert(name.text.clone(), binding);
    }

    fn declare_global(&mut self, name: &Name) {
        if !self.file.pending.contains(&name.text) {
            let global = match self.declared_earlier(name) {
                Some(Symbol::Global(global)) => global,
                _ => self.new_global(name),
            };
            if !self.file.own.contains_key(&name.text) {
                self.file.pending.insert(name.text.clone());
            }
            self.declare_once(name, Symbol::Global(global));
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
        statement.blocks().into_iter().flatten().for_each(|inner| self.declare_entities(inner));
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
                id
            }
            _ => self.new_function(format!("`{}`", name.text)),
        };
        self.program.functions[id as usize].parameters =
            parameters.iter().map(|name| name.text.clone()).collect();
        self.reserved.insert(name.span, id);
        id
    }

    pub fn new_function(&mut self, name: String) -> FunctionId {
        self.program.functions.push(bytecode::Function { name, ..bytecode::Function::default() });
        self.program.functions.len() as FunctionId - 1
    }

    pub fn function_declaration(
        &mut self,
        Function { name, parameters, body }: &Function,
        span: Span,
    ) {
        self.function_body(self.reserved[&name.span], FunctionKind::Function, span, |this| {
            let mut seen = HashMap::default();
            for parameter in parameters {
                if let Some(first) =
                    seen.insert(&parameter.text, parameter.span).filter(|_| parameter.text != "_")
                {
                    this.report(|_| errors::declared_twice(parameter, first));
                }
                let register = this.temporary(parameter.span);
                this.declare_local(parameter, register.index, span);
            }
            this.declare_functions(body);
            body.iter().for_each(|statement| this.statement(statement));
        });
    }

    /// Emits a function where it is declared, behind a jump over it.
    pub fn function_body(
        &mut self,
        id: FunctionId,
        kind: FunctionKind,
        span: Span,
        write: impl FnOnce(&mut Self),
    ) {
        let skip = self.jump(span);
        let inner =
            FunctionState { kind, depth: self.function.depth + 1, ..FunctionState::default() };
        let outer = std::mem::replace(&mut self.function, inner);
        self.scoped(span, |this| {
            write(this);
            this.emit_return(Location::Constant(Value::Empty), span);
            this.function.shares = false;
        });
        let registers = std::mem::replace(&mut self.function, outer).registers;
        let function = &mut self.program.functions[id as usize];
        (function.entry, function.registers) = (skip + 1, registers.into());
        self.patch_here([skip]);
    }

    fn reserve_bot(&mut self, name: &Name, title: Option<&Expr>, body: &Block) -> Value {
        let title = match title.map(|title| (&title.kind, title.span)) {
            Some((ExprKind::Text(title, _), _)) => title.clone(),
            Some((_, span)) => {
                self.report(|_| errors::must_be_plain("a bot's display name", span));
                String::new()
            }
            None => name.text.clone(),
        };
        let first = self.program.globals.len() as GlobalId;
        body.iter().flat_map(variables_of).for_each(|name| _ = self.new_global(name));
        let variables = first..self.program.globals.len() as GlobalId;
        let [start, volley] =
            [(); 2].map(|()| self.new_function(format!("the bot `{}`", name.text)));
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
            return self.report(|_| errors::not_at_top_level("a bot", name.span));
        };
        let bot = self.program.bots[place as usize].clone();
        self.function_body(bot.start, FunctionKind::BotStart, span, |this| {
            for (name, global) in body.iter().flat_map(variables_of).zip(bot.variables.clone()) {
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

fn variables_of(statement: &Stmt) -> Vec<&Name> {
    match &statement.kind {
        StmtKind::Let { pattern, .. } => pattern.names(),
        StmtKind::DefinePath { name, .. } => vec![name],
        _ => Vec::new(),
    }
}
