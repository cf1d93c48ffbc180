//! Finds the dumps in a log, and cuts each into its functions and globals.

use std::ops::Range;
use std::rc::Rc;

use firlab_ir::{Result, limits};
use memchr::memmem;
use rustc_hash::FxHashSet;

use super::part::{Aliases, Key, Part};
use crate::input::scan::{self, Statement};

const MARK: &str = "IR Dump ";

pub fn may_be_in(text: &str) -> bool {
    memmem::find(text.as_bytes(), MARK.as_bytes()).is_some()
}

/// What the line above a dump says.
pub struct Title {
    pub offset: usize,
    /// The pass's flag, or its class where it has none.
    pub pass: String,
    pub is_before: bool,
    pub has_failed: bool,
    /// The function that the pass ran on, where the dump shows more than that.
    scope: Option<String>,
}

impl Title {
    /// Reads `// -----// IR Dump After CSE (cse) //----- //`, or the same between `***`.
    fn of(offset: usize, line: &str) -> Option<Self> {
        let rest = line.trim().trim_start_matches(['/', '-', '*', ' ']).strip_prefix(MARK)?;
        let (time, rest) = rest.trim_end_matches(['/', '-', '*', ' ']).split_once(' ')?;
        let (rest, scope) =
            rest.split_once(" ('").map_or((rest, None), |(rest, scope)| (rest, Some(scope)));
        let (class, flag) = rest.split_once(" (").unwrap_or((rest, ""));
        let (name, flag) = (class.trim_end_matches(" Failed"), scan::word(flag));
        let title = Self {
            offset,
            pass: if flag.is_empty() { name.rsplit("::").next()? } else { flag }.into(),
            is_before: time == "Before",
            has_failed: name != class || rest.ends_with(" Failed"),
            scope: scope.filter(|scope| scope.contains('@')).map(Into::into),
        };
        matches!(time, "After" | "Before").then_some(title)
    }

    pub(super) fn pass_and_time(&self) -> (String, bool) {
        (self.pass.clone(), self.is_before)
    }

    /// Whether this is the same run of a pass, on another function.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        self.pass_and_time() == earlier.pass_and_time()
            && self.scope.as_ref().zip(earlier.scope.as_ref()).is_some_and(|(new, old)| new != old)
    }

    pub fn when(&self) -> String {
        format!("{} {}", if self.is_before { "before" } else { "after" }, self.pass)
    }
}

pub struct Dump {
    pub title: Title,
    pub parts: Vec<Part>,
    /// It shows a module, and not just a function.
    pub is_whole: bool,
}

/// The dumps that hold any IR.
pub fn all(text: &str) -> Result<Vec<Dump>> {
    let (mut dumps, mut room) = (Vec::new(), limits::OPS as usize);
    let titled =
        scan::lines(text).filter_map(|(start, line)| Some((Title::of(start, line)?, line.len())));
    let mut titles = titled.peekable();
    while let Some((title, length)) = titles.next() {
        let end = titles.peek().map_or(text.len(), |(next, _)| next.offset);
        let (ranges, is_whole) = cut(text, title.offset + length..end, room);
        room = room.checked_sub(ranges.len()).ok_or_else(|| {
            limits::passed(
                title.offset as u32,
                format!("this log holds more than {} functions and globals", limits::OPS),
            )
        })?;
        let frame = ranges.iter().filter(|(key, _)| matches!(key, Key::Head | Key::Tail));
        let aliases = Rc::new(Aliases::in_text(frame.map(|(_, range)| &text[range.clone()])));
        let parts: Vec<_> =
            ranges.into_iter().map(|(key, range)| Part::new(text, key, range, &aliases)).collect();
        dumps.extend((!parts.is_empty()).then_some(Dump { title, parts, is_whole }));
    }
    Ok(dumps)
}

/// The parts of one dump, up to just over `most`, and whether they make a module. What a tool wrote
/// after the dump is left out.
fn cut(text: &str, range: Range<usize>, most: usize) -> (Vec<(Key, Range<usize>)>, bool) {
    let (mut parts, mut symbols) = (Vec::<(Key, Range<usize>)>::new(), FxHashSet::default());
    let (mut depth, mut is_whole, mut aliases) = (0_usize, false, None);
    for (start, line) in scan::lines(&text[range.clone()]) {
        let (start, op) = (range.start + start, Statement::of(line));
        let (braces, end) = (scan::braces(line), start + line.len());
        let (outer, is_alias) = (depth, scan::alias(line).is_some());
        depth = depth.saturating_sub(braces.closing.len()) + braces.opening;
        let is_op = op.is_some_and(|op| {
            op.has_results
                || op.name.contains('.') && op.rest.starts_with([' ', '('])
                || op.name == "func"
        });
        match parts.last_mut() {
            None if is_alias => _ = aliases.get_or_insert(start),
            None if op.is_some_and(Statement::is_module) => {
                is_whole = true;
                parts.push((Key::Head, aliases.unwrap_or(start)..end));
            }
            Some((Key::Tail, tail)) if is_alias => tail.end = end,
            Some((Key::Tail, _)) => break,
            Some(_) if is_whole && depth == 0 => parts.push((Key::Tail, start..end)),
            Some(_) if outer == 0 && op.is_some_and(Statement::is_module) => break,
            _ if outer == usize::from(is_whole) && (is_op || is_whole && op.is_some()) => {
                let symbol =
                    op.and_then(Statement::symbol).filter(|symbol| symbols.insert(*symbol));
                let key =
                    symbol.map_or(Key::Unnamed(parts.len()), |symbol| Key::Symbol(symbol.into()));
                parts.push((key, aliases.take().filter(|_| !is_whole).unwrap_or(start)..end));
            }
            Some((_, part)) if outer > 0 => part.end = end,
            _ => depth = outer,
        }
        if parts.len() > most {
            break;
        }
    }
    (parts, is_whole)
}
