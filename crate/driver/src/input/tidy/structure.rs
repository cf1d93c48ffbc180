//! Gives a cut text the functions, terminators, blocks and braces that it lacks.
//!
//! Ops outside any function are wrapped in one. What is left of a region whose op cannot be made
//! whole is wrapped in a function of its own, since nothing tells when that region would run.

use firlab_ir::{Traits, limits};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::closing::{Filler, is_closable, types_after};
use super::prose::{ELISION, SEPARATOR};
use crate::input::mended::Patch;
use crate::input::scan::{self, Statement, range_in};

/// The first line of each wrapper, around its name, by the op that needs it.
const WRAPPERS: [(&str, &str, &str); 4] = [
    ("fir.dt_entry", "fir.type_info", " : !fir.type<fragment> dispatch_table {"),
    ("fir.dt_component", "fir.type_info", " : !fir.type<fragment> component_info {"),
    ("llvm.comdat_selector", "llvm.comdat", " {"),
    ("", "func.func", "()"),
];

enum Kind<'a> {
    /// A region of this op, if its first line is known.
    Written(Option<Statement<'a>>),
    /// An op that is added around others, with the types that they return.
    Wrapper { form: usize, results: Option<Vec<&'a str>>, first_label: Option<&'a str> },
    /// A region whose op is dropped.
    Dissolved,
}

struct Open<'a> {
    kind: Kind<'a>,
    start: usize,
    /// Lines are missing from it, or from a region inside it.
    is_cut: bool,
    is_terminated: bool,
    is_first_region: bool,
    /// The blocks that are named in it, with the types passed to those that are not there.
    labels: IndexMap<&'a str, Option<Vec<&'a str>>, FxBuildHasher>,
}

impl<'a> Open<'a> {
    fn new(kind: Kind<'a>, start: usize) -> Self {
        let (is_cut, labels) = (matches!(kind, Kind::Wrapper { .. }), IndexMap::default());
        Self { kind, start, is_cut, is_terminated: false, is_first_region: true, labels }
    }

    fn op(&self) -> Option<Statement<'a>> {
        let wrapper = |form: usize, rest| Statement {
            has_results: false,
            generic: false,
            name: WRAPPERS[form].1,
            rest,
        };
        match &self.kind {
            Kind::Written(op) => *op,
            // Which results it has does not matter to a block that is cut short.
            Kind::Wrapper { form, results, .. }
                if results.as_ref().is_some_and(|it| !it.is_empty()) =>
            {
                Some(wrapper(*form, "-> none"))
            }
            Kind::Wrapper { form, .. } => Some(wrapper(*form, "")),
            Kind::Dissolved => None,
        }
    }

    fn holds_symbols(&self) -> bool {
        matches!(self.kind, Kind::Written(Some(op)) if holds_symbols(op))
    }
}

fn holds_symbols(op: Statement) -> bool {
    op.is_module() || op.name == "gpu.module"
}

/// Whether this op belongs in a module, and never in a function.
pub fn is_top_level(op: Statement) -> bool {
    op.is_module() || op.has(Traits::SYMBOL) && op.name != "llvm.comdat_selector"
}

/// The offsets of the lines whose ops have a region that never closes.
fn unclosed(text: &str) -> FxHashSet<usize> {
    let (mut open, mut found) = (Vec::<(usize, bool)>::new(), FxHashSet::default());
    for (start, line) in scan::lines(text) {
        let op = Statement::of(line);
        if line.trim() == SEPARATOR {
            found.extend(open.drain(..).map(|(start, _)| start));
        } else if op.is_some_and(is_top_level) {
            found.extend(std::iter::from_fn(|| open.pop_if(|it| !it.1)).map(|(start, _)| start));
        }
        let braces = scan::braces(line);
        let closed = braces.closing.iter().map(|_| open.pop()).last();
        let owner = closed.flatten().unwrap_or((start, op.is_some_and(holds_symbols)));
        open.extend(std::iter::repeat_n(owner, braces.opening.min(DEEPEST - open.len())));
    }
    found.extend(open.into_iter().map(|(start, _)| start));
    found
}

/// Deeper than the parser goes, so that it is the parser that refuses such a text.
const DEEPEST: usize = 2 * limits::REGION_DEPTH as usize;

struct Mender<'a> {
    text: &'a str,
    patch: &'a mut Patch,
    open: Vec<Open<'a>>,
    unclosed: FxHashSet<usize>,
    wrappers: usize,
    fillers: usize,
}

pub fn mend(text: &str, patch: &mut Patch) {
    let mut mender =
        Mender { text, patch, open: Vec::new(), unclosed: unclosed(text), wrappers: 0, fillers: 0 };
    for (start, line) in scan::lines(text) {
        mender.line(start, line);
    }
    mender.close_while(text.len(), |_| true);
}

impl<'a> Mender<'a> {
    fn line(&mut self, start: usize, line: &'a str) {
        let (op, braces, trimmed) = (Statement::of(line), scan::braces(line), line.trim());
        if trimmed == SEPARATOR {
            return self.close_while(start, |_| true);
        } else if trimmed.starts_with(ELISION) {
            return self.open.iter_mut().for_each(|open| open.is_cut = true);
        } else if op.is_some_and(is_top_level) || scan::alias(line).is_some() {
            self.close_while(start, |open| !open.holds_symbols());
        } else if let Some(op) =
            op.filter(|op| op.has_results || op.name.contains('.') || op.def().is_some())
        {
            if self.statement(start, op, braces.opening > 0) {
                return self.dissolve(start, line, braces.opening);
            }
        } else if trimmed.starts_with('^') {
            self.label(start, trimmed);
        } else if let Some(open) = self.open.last_mut().filter(|_| op.is_some()) {
            // The word may be a mistyped terminator.
            open.is_terminated = true;
        }
        if op.is_some_and(|op| is_top_level(op) && !is_closable(op))
            && self.unclosed.contains(&start)
        {
            return self.dissolve(start, line, braces.opening);
        }
        self.branches(if trimmed.starts_with('^') { "" } else { line });
        let mut owner = None;
        for &at in &braces.closing {
            let at = if line[..at].trim().is_empty() { start } else { start + at };
            self.close_while(at, |open| matches!(open.kind, Kind::Wrapper { .. }));
            match self.open.pop() {
                Some(open @ Open { kind: Kind::Written(_), .. }) => {
                    owner = Some(open.op());
                    // What looked like a region before another may be the op's attributes.
                    if braces.opening == 0 || open.is_cut && !open.op().is_some_and(is_top_level) {
                        self.end_region(&open, at);
                    }
                }
                _ => return self.dissolve(at, &line[at - start..], braces.opening),
            }
        }
        for _ in 0..braces.opening.min(DEEPEST.saturating_sub(self.open.len())) {
            let mut open = Open::new(Kind::Written(owner.unwrap_or(op)), start);
            open.is_first_region = owner.is_none();
            self.open.push(open);
        }
    }

    /// Finds an op its place. Gives whether it has none, and must be dropped around its regions.
    fn statement(&mut self, start: usize, op: Statement<'a>, has_regions: bool) -> bool {
        let is_loose = |open: &Open| !matches!(open.kind, Kind::Written(_)) || open.holds_symbols();
        let lacks_parent = self.open.last().is_none_or(is_loose)
            && op
                .def()
                .is_some_and(|def| !def.parents.is_empty() || def.name == "hlfir.forall_mask");
        if has_regions && (lacks_parent || self.unclosed.contains(&start) && !is_closable(op)) {
            return true;
        }
        let form = WRAPPERS.iter().position(|wrapper| wrapper.0 == op.name);
        let open = self.wrapped(start, form.unwrap_or(WRAPPERS.len() - 1));
        // An op that firlab does not know may well be a terminator.
        open.is_terminated = op.def().is_none_or(|def| def.has(Traits::TERMINATOR));
        if let Kind::Wrapper { results, .. } = &mut open.kind
            && lacks_parent
            && open.is_terminated
        {
            // `fir.yield` has its operands in parentheses.
            let inside = scan::bracketed(op.rest).filter(|_| !op.generic);
            let operands = inside.unwrap_or(op.rest);
            results.get_or_insert(if op.generic {
                generic_inputs(op)
            } else {
                types_after(operands, " : ")
            });
            if op.def().is_some_and(|def| def.name != "func.return") {
                let mut name = range_in(self.text, op.name);
                name.end += inside.map_or(0, |inside| inside.len() + 2);
                let rest = inside.map(|inside| format!(" {inside}")).unwrap_or_default();
                self.patch.replace(name, format!("func.return{rest}"));
                self.patch
                    .because(format!("wrote `{}` as a return, since its op is cut off", op.name));
            }
        }
        false
    }

    /// The innermost region, after wrapping this line if it is in no function.
    fn wrapped(&mut self, start: usize, form: usize) -> &mut Open<'a> {
        if self
            .open
            .last()
            .is_none_or(|open| matches!(open.kind, Kind::Dissolved) || open.holds_symbols())
        {
            self.open
                .push(Open::new(Kind::Wrapper { form, results: None, first_label: None }, start));
        }
        self.open.last_mut().expect("a region that was there or was just added")
    }

    fn label(&mut self, start: usize, line: &'a str) {
        let label = &line[..1 + scan::word(&line[1..]).len()];
        let mut filler = self.filler();
        let open = self.wrapped(start, WRAPPERS.len() - 1);
        let is_entry = open.op().is_some_and(|op| op.generic)
            || !open.op().is_some_and(|op| op.name.ends_with("func"));
        match (open.op(), &mut open.kind) {
            (_, Kind::Wrapper { first_label, .. }) if open.start == start => {
                *first_label = Some(line)
            }
            (Some(op), _) if open.is_cut && !open.is_terminated && !is_entry => filler.dead_end(op),
            _ => {}
        }
        open.is_terminated = false;
        open.labels.insert(label, None);
        self.add(start, filler, "ended a block that was cut short");
    }

    fn branches(&mut self, line: &'a str) {
        let Some(open) = self.open.last_mut().filter(|_| line.contains('^')) else { return };
        for (at, label) in scan::names(line, b"^") {
            open.labels.entry(label).or_insert_with(|| {
                let passed = scan::bracketed(&line[at + label.len()..]);
                Some(types_after(passed.unwrap_or_default(), " : "))
            });
        }
    }

    fn filler(&mut self) -> Filler {
        self.fillers += 1;
        Filler::new(self.fillers)
    }

    fn add(&mut self, at: usize, filler: Filler, message: impl Into<Option<&'static str>>) {
        if !filler.text.is_empty() {
            let line_end = if at == 0 || self.text[..at].ends_with('\n') { "" } else { "\n" };
            self.patch.insert(at, format!("{line_end}{}", filler.text));
            message.into().into_iter().for_each(|message| self.patch.because(message));
        }
    }

    /// Drops a line that opens or closes regions of an op which cannot be made whole.
    fn dissolve(&mut self, start: usize, line: &str, opening: usize) {
        if !line.trim_start().starts_with('}') {
            self.close_while(start, |open| {
                !matches!(open.kind, Kind::Dissolved) && !open.holds_symbols()
            });
        }
        self.patch
            .remove(start..start + line.len())
            .because("dropped a line of an op that is cut off");
        let count = opening.min(DEEPEST.saturating_sub(self.open.len()));
        self.open.extend((0..count).map(|_| Open::new(Kind::Dissolved, start)));
    }

    /// Adds the last terminator of a region and the blocks that it lacks.
    fn end_region(&mut self, open: &Open, at: usize) {
        let Some(op) = open.op() else { return };
        let is_subroutine = op.def().is_some_and(|def| def.name == "func.func")
            && !op.generic
            && op.rest.trim_end().ends_with('{')
            && types_after(op.rest, "->").is_empty();
        if !open.is_terminated && (open.is_cut || is_subroutine) {
            let mut filler = self.filler();
            filler.terminator(op);
            self.add(at, filler, "added a missing terminator");
        }
        let mut filler = self.filler();
        for (label, types) in open.labels.iter().filter(|_| open.is_cut) {
            types.iter().for_each(|types| filler.block(label, types, op));
        }
        self.add(at, filler, "added blocks for the branches that lead out of this text");
    }

    /// Closes regions here, from the innermost out, that the text does not close.
    fn close_while(&mut self, at: usize, mut wanted: impl FnMut(&Open) -> bool) {
        while let Some(mut open) = self.open.pop_if(|open| wanted(open)) {
            let Some(op) = open.op() else { continue };
            let mut filler = self.filler();
            if let Kind::Wrapper { form, results, first_label } = &open.kind {
                self.wrap(open.start, *form, results.as_deref().unwrap_or_default(), *first_label);
            } else {
                let mut mark = self.filler();
                mark.line(ELISION);
                self.add(at, mark, None);
                open.is_cut = true;
            }
            self.end_region(&open, at);
            if op.name.ends_with(".if")
                && open.is_first_region
                && !types_after(op.rest, "->").is_empty()
            {
                filler.text.push_str("} else {\n");
                filler.terminator(op);
            }
            filler.text.push_str("}\n");
            let is_written = matches!(open.kind, Kind::Written(_));
            self.add(at, filler, is_written.then_some("closed a region that was left open"));
        }
    }

    fn wrap(&mut self, start: usize, form: usize, results: &[&str], first_label: Option<&str>) {
        let (_, op, rest) = WRAPPERS[form];
        let name = loop {
            self.wrappers += 1;
            let name = match self.wrappers {
                1 => "@fragment".into(),
                number => format!("@fragment{number}"),
            };
            if self.wrappers > 1 || !self.text.contains("@fragment") {
                break name;
            }
        };
        let mut filler = self.filler();
        filler.text = match (rest, results) {
            ("()", []) => format!("{op} {name}() {{\n  {ELISION}\n"),
            ("()", _) => format!("{op} {name}() -> ({}) {{\n  {ELISION}\n", results.join(", ")),
            _ => format!("{op} {name}{rest}\n"),
        };
        if let Some(line) = first_label {
            filler.branch_to(line);
        }
        self.patch
            .insert(start, filler.text)
            .because(format!("wrapped a fragment in `{op} {name}`"));
    }
}

fn generic_inputs<'a>(op: Statement<'a>) -> Vec<&'a str> {
    let ty = scan::split(op.rest, " : ").pop().unwrap_or_default();
    scan::split(scan::bracketed(ty).unwrap_or_default(), ",")
}
