//! Finds the values, blocks, symbols and aliases in a text, and the region that each is in.
//!
//! It follows braces and a few habits of the syntax, and never fails. A function starts afresh
//! whatever is open before it, so a mistake only confuses the function that holds it.

use std::ops::Range;

use firlab_ir::Traits;

use super::document::Document;
use crate::input::scan::{self, Statement, range_in};

/// What separates the modules of a test, and starts each dump of a log.
const SEPARATOR: &str = "// -----";

#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    #[default]
    Plain,
    /// It sees no value from outside.
    Isolated,
    /// It holds symbols, and is isolated too.
    Table,
}

struct Scope<'a> {
    parent: Option<usize>,
    kind: Kind,
    /// The name of a table, without its `@`.
    name: Option<&'a str>,
}

pub struct Mention<'a> {
    pub sigil: u8,
    /// Without its sigil or quotes.
    pub name: &'a str,
    pub line: usize,
    pub bytes: Range<usize>,
    pub defines: bool,
    scope: usize,
    /// The `table` of `@table::@name`.
    table: Option<&'a str>,
}

#[derive(Default)]
pub struct Names<'a> {
    scopes: Vec<Scope<'a>>,
    /// In the order of the text.
    pub mentions: Vec<Mention<'a>>,
}

impl<'a> Names<'a> {
    /// The mentions with this sigil that can matter at the cursor, of one name or of all.
    pub fn find(document: &Document<'a>, sigil: u8, name: Option<&str>) -> Self {
        let Document { lines, line, .. } = document;
        let is_isolated =
            |line: &&str| Statement::of(line).is_some_and(|it| it.has(Traits::ISOLATED));
        let mut range = 0..lines.len();
        if matches!(sigil, b'%' | b'^') {
            range.start = lines[..=*line].iter().rposition(is_isolated).unwrap_or(0);
            range.end = lines[line + 1..]
                .iter()
                .position(is_isolated)
                .map_or(range.end, |it| line + 1 + it);
        }
        let mut reader = Reader { sigil, name, ..Reader::default() };
        reader.enter(None, Kind::Table, None);
        range.for_each(|number| reader.line(number, lines[number]));
        reader.names
    }

    fn outwards(&self, scope: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(scope), |&scope| self.scopes[scope].parent)
    }

    /// The scopes whose definitions a mention can refer to, innermost first.
    pub fn visible_from(&self, mention: &Mention) -> Vec<usize> {
        let mut scopes = Vec::from_iter(self.outwards(mention.scope));
        match (mention.sigil, mention.table) {
            (b'^', _) => scopes.truncate(1),
            (b'%', _) => scopes.truncate(
                1 + scopes.iter().take_while(|&&it| self.scopes[it].kind == Kind::Plain).count(),
            ),
            (_, Some(table)) => {
                let is_meant = |&at: &usize| {
                    let Scope { parent, name, .. } = self.scopes[at];
                    name == Some(table) && parent.is_some_and(|parent| scopes.contains(&parent))
                };
                scopes = (0..self.scopes.len()).filter(is_meant).collect();
            }
            _ => {}
        }
        scopes
    }

    /// Each definition, with the scope that it is in.
    pub fn definitions(&self) -> impl Iterator<Item = (usize, &Mention<'a>)> {
        self.mentions.iter().filter(|it| it.defines).map(|it| (it.scope, it))
    }
}

/// What the op that is being read hands to its next region.
#[derive(Default)]
struct Header<'a> {
    kind: Kind,
    name: Option<&'a str>,
    /// The mentions of the region's arguments.
    arguments: Vec<usize>,
    /// A `%name` in parentheses is an argument, as in a function's signature.
    has_signature: bool,
}

#[derive(Default)]
struct Reader<'a, 'n> {
    sigil: u8,
    name: Option<&'n str>,
    names: Names<'a>,
    scope: usize,
    header: Header<'a>,
    /// The open braces that are no region's, and the open parentheses.
    dictionaries: usize,
    parentheses: usize,
    /// Up to these offsets of the line, a value is defined here or for the next region.
    results_end: usize,
    arguments_end: usize,
    /// Where the name of the symbol that the line defines starts.
    symbol: Option<usize>,
}

impl<'a> Reader<'a, '_> {
    fn enter(&mut self, parent: Option<usize>, kind: Kind, name: Option<&'a str>) {
        self.scope = self.names.scopes.len();
        self.names.scopes.push(Scope { parent, kind, name });
    }

    fn line(&mut self, number: usize, line: &'a str) {
        if line.starts_with(SEPARATOR) {
            self.enter(None, Kind::Table, None);
        }
        (self.results_end, self.arguments_end, self.symbol) = (0, 0, None);
        self.statement(number, line, 0);
        for (at, byte) in scan::code(line) {
            match byte {
                b'{' if opens_region(line, at) => {
                    let Header { kind, name, arguments, .. } = std::mem::take(&mut self.header);
                    self.enter(Some(self.scope), kind, name);
                    arguments.iter().for_each(|&it| self.names.mentions[it].scope = self.scope);
                    self.parentheses = 0;
                    self.statement(number, line, at + 1);
                }
                b'{' => self.dictionaries += 1,
                b'}' if self.dictionaries > 0 => self.dictionaries -= 1,
                b'}' => {
                    self.scope = self.names.scopes[self.scope].parent.unwrap_or(self.scope);
                    self.header = Header { has_signature: true, ..Header::default() };
                }
                b'(' => {
                    self.parentheses += 1;
                    if self.sigil == b'%' {
                        self.arguments_end =
                            self.arguments_end.max(indices_end(line, at).unwrap_or(0));
                    }
                }
                b')' => self.parentheses = self.parentheses.saturating_sub(1),
                _ if byte == self.sigil => self.mention(number, line, at),
                _ => {}
            }
        }
    }

    /// Notes what the op or label at an offset defines.
    fn statement(&mut self, number: usize, line: &'a str, at: usize) {
        let text = line[at..].trim_start();
        let start = line.len() - text.len();
        let names = text.trim_start_matches(scan::is_in_results);
        if let Some(end) = label_end(text) {
            self.results_end = start + end;
        } else if text.starts_with('%') && names.starts_with('=') {
            self.results_end = line.len() - names.len();
        } else if !Statement::of(text).is_some_and(is_op) {
            return;
        }
        (self.header, self.dictionaries, self.parentheses) = Default::default();
        let Some(op) = Statement::of(text) else { return };
        if op.has(Traits::ISOLATED) {
            let is_table = |&it: &usize| self.names.scopes[it].kind == Kind::Table;
            let table = self.names.outwards(self.scope).find(is_table);
            self.scope = table.unwrap_or(self.scope);
            (self.header.kind, self.header.has_signature) = (Kind::Isolated, true);
        }
        let defines = op.has(Traits::ISOLATED) || op.has(Traits::SYMBOL);
        let name = defines.then(|| op.symbol()).flatten();
        if op.has(Traits::SYMBOL_TABLE) {
            (self.header.kind, self.header.name) = (Kind::Table, name);
        }
        self.symbol = name.map(|name| range_in(line, name).start);
        if let Some(name) = name.filter(|_| op.generic && self.sigil == b'@') {
            self.add(name, number, range_in(line, name), true, None);
        }
    }

    fn mention(&mut self, number: usize, line: &'a str, at: usize) {
        let Some((name, end)) =
            name_at(line, at).or((self.name.is_none()).then_some((&line[at..at], at + 1)))
        else {
            return;
        };
        let (before, after) = (&line[..at], line[end..].trim_start());
        let is_argument = self.sigil == b'%'
            && at >= self.results_end
            && (at < self.arguments_end
                || self.header.has_signature && self.parentheses > 0
                || before.trim_end().ends_with("->")
                || after.strip_prefix('=').is_some_and(|it| it.trim_start().starts_with('%')));
        let defines = match self.sigil {
            b'%' => at < self.results_end || is_argument || after.starts_with('='),
            b'^' => at < self.results_end,
            b'@' => self.symbol == Some(range_in(line, name).start),
            _ => before.trim_start().is_empty() && after.starts_with('='),
        };
        let table = before.strip_suffix("::").and_then(|before| name_at(line, before.rfind('@')?));
        let index = self.names.mentions.len();
        if self.add(name, number, at..end, defines, table.map(|(name, _)| name)) && is_argument {
            self.header.arguments.push(index);
        }
    }

    fn add(
        &mut self,
        name: &'a str,
        line: usize,
        bytes: Range<usize>,
        defines: bool,
        table: Option<&'a str>,
    ) -> bool {
        let is_wanted = self.name.is_none_or(|wanted| wanted == name);
        if is_wanted {
            let (sigil, scope) = (self.sigil, self.scope);
            self.names.mentions.push(Mention { sigil, name, line, bytes, defines, scope, table });
        }
        is_wanted
    }
}

/// The name whose sigil is at an offset, and where it ends. A dialect's own word is no name.
pub fn name_at(line: &str, at: usize) -> Option<(&str, usize)> {
    let (sigil, rest) = (line.as_bytes()[at], &line[at + 1..]);
    if let Some((name, _)) = rest.strip_prefix('"').and_then(|it| it.split_once('"')) {
        return (sigil == b'@').then_some((name, at + name.len() + 3));
    }
    let name = scan::word(rest).trim_end_matches('-');
    let is_other = name.contains('.') || name.starts_with(|c: char| c.is_ascii_digit());
    let is_name = !(name.is_empty() || matches!(sigil, b'#' | b'!') && is_other);
    is_name.then_some((name, at + 1 + name.len()))
}

fn is_op(statement: Statement) -> bool {
    let is_entry = statement.rest.trim_start().starts_with(['=', ',']);
    !is_entry && (statement.def().is_some() || statement.name.contains('.'))
}

/// Otherwise the brace starts attributes, or the components of a record.
fn opens_region(line: &str, at: usize) -> bool {
    let inside = line[at + 1..].trim_start();
    let is_statement = |op: Statement| is_op(op) && !op.rest.starts_with([':', '}']);
    !line[..at].trim_end().ends_with("attributes")
        && (inside.is_empty()
            || inside.starts_with(['%', '^', '/'])
            || Statement::of(inside).is_some_and(is_statement))
}

/// The length of the `^name(…):` that `text` starts with.
fn label_end(text: &str) -> Option<usize> {
    let name = 1 + scan::word(text.strip_prefix('^')?).len();
    let end = name + scan::bracketed(&text[name..]).map_or(0, |inside| inside.len() + 2);
    text[end..].trim_start().starts_with(':').then_some(end)
}

/// Where the indices of a loop nest end, if they start here: `(%i, %j) = (…)`.
fn indices_end(line: &str, at: usize) -> Option<usize> {
    let end = at + line[at..].starts_with("(%").then(|| line[at..].find(')'))??;
    let after =
        line[end + 1..].trim_start_matches(|c: char| c.is_ascii_alphanumeric() || " :".contains(c));
    after.starts_with("= (").then_some(end)
}
