//! Looks topics up in the library, for `kata help`, the prompt, editors and the manual.

pub mod markdown;
mod names;
mod plain;
#[cfg(test)]
mod tests;

use crate::diagnostic::{Code, codes};
use crate::katas::{LIBRARY, PACKAGES};
use crate::language::message;
use crate::text::{closest, shortened};
use crate::vm::builtin::{Builtin, BuiltinKind, Package};
use crate::vm::fault::{Fault, Result};
use crate::vm::library::Signature;
use crate::vm::value::Type;
use crate::{compiler, katas, script, syntax};

pub use plain::contents;

codes! {
    TOPIC = "command::topic": code_command_topic,
}

/// The codes that belong to no chapter, since they are not about any one builtin.
const OTHER_CODES: &[&[Code]] = &[
    syntax::errors::CODES,
    compiler::errors::CODES,
    katas::input::CODES,
    #[cfg(feature = "os")]
    crate::outside_bots::CODES,
    script::CODES,
    CODES,
];

/// Every diagnostic's code, in the order of the alphabet.
pub fn all_codes() -> Vec<Code> {
    let lists = PACKAGES.iter().flat_map(|topic| topic.codes).chain(OTHER_CODES);
    let mut codes: Vec<Code> = lists.copied().flatten().copied().collect();
    codes.sort_by_key(|code| code.name);
    codes.dedup();
    codes
}

/// What the reference says about a statement, a keyword, a builtin, a type, a chapter or a code, as
/// text for a terminal in the reader's language. With no topic, it says what can be looked up.
pub fn explain(topic: &str) -> Result<String> {
    let topic = topic.split_whitespace().collect::<Vec<_>>().join(" ");
    let topic = topic.trim_matches(['`', '[', ']', '.']).trim_end_matches("()");
    if topic.is_empty() {
        return Ok(contents());
    }
    let found = Article::about(topic).or_else(|| Article::about(&topic.to_lowercase()));
    found.map(|article| plain::article(&article)).ok_or_else(|| unknown(topic))
}

/// All that the reference has on one topic.
#[derive(Default)]
struct Article {
    /// The entries that are about it.
    builtins: Vec<&'static Builtin>,
    /// The fields and methods of the type of that name.
    members: Option<(Type, Vec<Signature>)>,
    chapter: Option<&'static Package>,
    /// Statements that have it in them.
    related: Vec<&'static Builtin>,
    codes: Vec<Code>,
}

impl Article {
    fn about(topic: &str) -> Option<Article> {
        let owner = LIBRARY.types.iter().find(|owner| owner.name() == topic);
        let wants_all_codes = names::means_all_codes(topic);
        let is_asked = |code: &Code| {
            wants_all_codes
                || code.name == topic
                || code.name.split_inclusive("::").next() == Some(topic)
        };
        let mut article = Article {
            builtins: all_builtins().filter(|builtin| begins_with(builtin, topic)).collect(),
            members: owner.map(|&owner| (owner, members_of(owner))),
            chapter: names::chapter_named(topic),
            related: Vec::new(),
            codes: all_codes().into_iter().filter(is_asked).collect(),
        };
        article.members.take_if(|(_, members)| members.is_empty());
        article.builtins.extend(LIBRARY.names.get(topic).map(|name| name.builtin()));
        article.builtins.extend(members_named(topic));
        keep_first_of_each(&mut article.builtins);

        let is_new =
            |builtin: &&Builtin| !article.builtins.iter().any(|shown| is_same(shown, builtin));
        article.related =
            all_builtins().filter(|builtin| has_keyword(builtin, topic)).filter(is_new).collect();
        if article.is_blank() {
            let quoted = format!("`{topic}`");
            article.builtins = std::mem::take(&mut article.related);
            article.builtins.extend(
                all_builtins().filter(|builtin| builtin.about.in_english().contains(&quoted)),
            );
            keep_first_of_each(&mut article.builtins);
        }
        (!article.is_blank()).then_some(article)
    }

    fn is_blank(&self) -> bool {
        self.builtins.is_empty()
            && self.members.is_none()
            && self.chapter.is_none()
            && self.codes.is_empty()
    }
}

fn all_builtins() -> impl Iterator<Item = &'static Builtin> {
    PACKAGES.iter().flat_map(Package::builtins)
}

/// Builtins are constants, so one may have several addresses.
fn is_same(one: &Builtin, other: &Builtin) -> bool {
    one.usage == other.usage
}

fn keep_first_of_each(builtins: &mut Vec<&'static Builtin>) {
    let mut seen = std::collections::BTreeSet::new();
    builtins.retain(|builtin| seen.insert(builtin.usage));
}

/// The ways to write a statement, and none for any other builtin.
fn statement_forms(builtin: &Builtin) -> impl Iterator<Item = &'static str> + use<> {
    let is_statement = matches!(builtin.kind, BuiltinKind::Command(..) | BuiltinKind::Syntax);
    builtin.usage.lines().filter(move |_| is_statement)
}

fn begins_with(builtin: &Builtin, topic: &str) -> bool {
    let mut rests = statement_forms(builtin).filter_map(|form| form.strip_prefix(topic));
    rests.any(|rest| rest.is_empty() || rest.starts_with([' ', '(']))
}

fn has_keyword(builtin: &Builtin, topic: &str) -> bool {
    statement_forms(builtin).any(|form| form.split(' ').any(|part| part == topic))
}

/// The entry that best explains a keyword.
pub fn keyword(keyword: &str) -> Option<&'static Builtin> {
    let quoted = format!("`{keyword}`");
    (all_builtins().find(|builtin| begins_with(builtin, keyword)))
        .or_else(|| all_builtins().find(|builtin| has_keyword(builtin, keyword)))
        .or_else(|| all_builtins().find(|builtin| builtin.about.in_english().contains(&quoted)))
}

/// The keywords that begin a statement, each with its entry if it begins only one.
pub fn openers() -> impl Iterator<Item = (&'static str, Option<&'static Builtin>)> {
    syntax::keywords().filter_map(|keyword| {
        let mut begun = all_builtins().filter(|builtin| begins_with(builtin, keyword));
        let first = begun.next()?;
        Some((keyword, begun.next().is_none().then_some(first)))
    })
}

/// The fields and methods of a type, in the order of the alphabet.
pub fn members_of(owner: Type) -> Vec<Signature> {
    let mut members: Vec<Signature> =
        LIBRARY.members().filter_map(|member| member.of(owner).cloned()).collect();
    members.sort_by_key(|member| (member.name, member.form));
    members
}

/// The entries for `len`, of any type, or for `list.len`.
pub fn members_named(topic: &str) -> Vec<&'static Builtin> {
    let (owner, name) = topic.split_once('.').map_or((None, topic), |(o, name)| (Some(o), name));
    let owners = LIBRARY.types.iter().filter(|each| owner.is_none_or(|owner| owner == each.name()));
    let members = [false, true].into_iter().filter_map(|method| LIBRARY.member(name, method));
    let forms = members.flat_map(|member| owners.clone().filter_map(|&owner| member.of(owner)));
    let mut builtins = forms.map(|form| form.builtin).collect();
    keep_first_of_each(&mut builtins);
    builtins
}

fn unknown(topic: &str) -> Fault {
    let beginnings = all_builtins().flat_map(statement_forms).filter_map(|form| {
        form.match_indices(' ').nth(topic.matches(' ').count()).map(|(end, _)| &form[..end])
    });
    let chapters = names::translated_chapters();
    let mut known: Vec<&str> = (LIBRARY.names.keys().map(String::as_str))
        .chain(LIBRARY.members().map(|member| member.name))
        .chain(syntax::keywords())
        .chain(beginnings)
        .chain(LIBRARY.types.iter().map(|owner| owner.name()))
        .chain(all_codes().into_iter().map(|code| code.name))
        .collect();
    known.extend(chapters.iter().map(String::as_str));
    let translated = syntax::spanish::words::topics(topic).find(|word| known.contains(word));
    let help = match closest(topic, known).or(translated) {
        Some(word) => message!(did_you_mean, word),
        None => message!(help_unknown.help),
    };
    Fault::new(TOPIC, message!(help_unknown, topic = shortened(topic, 60))).help(help)
}
