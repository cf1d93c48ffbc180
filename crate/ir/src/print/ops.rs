//! How ops, regions and blocks are written, and the pieces that syntax hooks build on.

use super::Printer;
use crate::attrs::{Attr, NamedAttr, Piece};
use crate::def::Traits;
use crate::source::Loc;
use crate::storage::{Block, Op, Region, Value};
use crate::types::Type;
use crate::{PROPERTIES, SEGMENT_SIZES};

/// The text is handed on in pieces of about this size, which stay in the processor's cache.
const PIECE: usize = 64 << 10;

/// Which parts of a region are written.
#[derive(Clone, Copy)]
pub struct RegionStyle {
    /// Off where the op's own syntax names the entry block's arguments.
    pub arguments: bool,
    pub terminator: bool,
}

impl RegionStyle {
    pub const FULL: Self = Self { arguments: true, terminator: true };
    pub const WITHOUT_ARGUMENTS: Self = Self { arguments: false, terminator: true };
}

impl Printer<'_> {
    pub(super) fn ops(&mut self, block: Block, terminator: bool) {
        let ir = self.ir;
        let hidden = block.terminator(ir).filter(|_| !terminator);
        for op in block.ops(ir).filter(|&op| Some(op) != hidden) {
            self.start_line();
            if let Some(marks) = &mut self.marks {
                marks.push((op, self.text.out.len()));
            }
            self.op(op);
            self.write("\n");
            if self.out.len() > PIECE {
                self.flush();
            }
        }
    }

    fn start_line(&mut self) {
        const SPACES: &str = "                                ";
        for start in (0..self.indent).step_by(SPACES.len()) {
            self.text.write(&SPACES[..SPACES.len().min(self.indent - start)]);
        }
    }

    /// Continues an op on a new line, at the op's own indentation.
    pub fn newline(&mut self) {
        self.write("\n");
        self.start_line();
    }

    pub(super) fn op(&mut self, op: Op) {
        let (ir, def) = (self.ir, op.def(self.ir));
        let location = self.options.locations.then(|| op.loc(ir).to_attr(&self.module.source));
        if let Some(location) = location.filter(|_| self.aliases.is_collecting()) {
            self.aliases.visit(Piece::Attr(location), true);
        }
        let mut results = op.results(ir);
        if let (count, Some(first)) = (results.len(), results.next()) {
            self.text.write(self.names.of(first));
            if self.names.are_grouped(ir, op) {
                self.write(":").number(count);
            } else {
                results.for_each(|value| _ = self.text(", ").value(value));
            }
            self.write(" = ");
        }
        if self.options.generic || def.format.is_empty() && def.syntax.is_empty() {
            self.generic_op(op);
        } else {
            let short =
                def.name.strip_prefix(self.default_dialect).and_then(|rest| rest.strip_prefix('.'));
            self.write(short.filter(|short| !short.contains('.')).unwrap_or(def.name));
            match def.format {
                "" => (def.syntax[0].print)(self, op),
                _ => self.formatted(&def.compiled_format().elements, op),
            }
        }
        if let Some(location) = location.filter(|_| !self.aliases.is_collecting()) {
            self.write(" loc(").location(location).write(")");
        }
    }

    fn generic_op(&mut self, op: Op) {
        let (ir, def) = (self.ir, op.def(self.ir));
        self.string(def.name.as_bytes()).write("(");
        self.values(op.operands(ir)).write(")");
        for (position, &block) in op.successors(ir).iter().enumerate() {
            self.write(if position == 0 { "[" } else { ", " });
            self.successor(block);
        }
        self.write(if op.successors(ir).is_empty() { "" } else { "]" });

        let (mut declared, others): (Vec<_>, Vec<_>) = op
            .attrs(ir)
            .iter()
            .partition(|attr| attr.name == PROPERTIES || def.attr_slot(attr.name).is_some());
        if def.is_segmented() {
            let sizes: Vec<_> = (0..def.operands.len())
                .map(|slot| op.operand_range(ir, slot).len() as i64)
                .collect();
            declared.push(NamedAttr {
                name: SEGMENT_SIZES,
                value: Attr::dense_array(Type::I32, &sizes),
            });
            declared.sort_by_key(|attr: &NamedAttr| attr.name);
        }
        match declared[..] {
            _ if self.aliases.is_collecting() => {}
            [] => {}
            [NamedAttr { name: PROPERTIES, value }] => _ = self.write(" <").attr(value).write(">"),
            _ => _ = self.write(" <{").entries(&declared).write("}>"),
        }
        for (position, &region) in op.regions(ir).iter().enumerate() {
            self.write(if position == 0 { " (" } else { ", " });
            self.region(region, RegionStyle::FULL);
        }
        self.write(if op.regions(ir).is_empty() { "" } else { ")" });
        if self.aliases.is_collecting() {
            // MLIR meets the types before the attributes when it looks for aliases.
            self.functional_type(op).entries(op.attrs(ir));
        } else if !others.is_empty() {
            self.write(" {").entries(&others).write("}");
        }
        self.write(" : ");
        self.functional_type(op);
    }

    #[inline]
    pub fn value(&mut self, value: Value) -> &mut Self {
        self.names.write_use(self.ir, value, &mut self.text.out);
        self
    }

    #[inline]
    pub fn values(&mut self, values: &[Value]) -> &mut Self {
        for (position, &value) in values.iter().enumerate() {
            self.text(if position > 0 { ", " } else { "" }).value(value);
        }
        self
    }

    /// Like `write`, for chains that go on with values.
    #[inline]
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.write(text);
        self
    }

    #[inline]
    pub fn types_of(&mut self, values: &[Value]) -> &mut Self {
        let ir = self.ir;
        self.types(values.iter().map(|value| value.ty(ir)));
        self
    }

    /// `%a, %b : t, u`
    pub fn typed_values(&mut self, values: &[Value]) -> &mut Self {
        self.values(values).text(" : ").types_of(values)
    }

    /// `(operand types) -> result types`
    pub fn functional_type(&mut self, op: Op) -> &mut Self {
        let ir = self.ir;
        self.function_type(op.operands(ir).iter().map(|value| value.ty(ir)), op.result_types(ir));
        self
    }

    /// ` {…}` with the op's attributes other than those named, if there are any.
    pub fn attr_dict(&mut self, op: Op, except: &[&str]) -> &mut Self {
        self.attrs_where(op, " {", |attr| !except.contains(&attr.name))
    }

    /// The same, after ` attributes`.
    pub fn keyword_attr_dict(&mut self, op: Op, except: &[&str]) -> &mut Self {
        self.attrs_where(op, " attributes {", |attr| !except.contains(&attr.name))
    }

    #[inline]
    pub(super) fn attrs_where(
        &mut self,
        op: Op,
        open: &str,
        wanted: impl Fn(&&NamedAttr) -> bool,
    ) -> &mut Self {
        let mut attrs = op.attrs(self.ir).iter().filter(wanted).peekable();
        if attrs.peek().is_some() {
            self.write(open).entries(attrs).write("}");
        }
        self
    }

    pub fn successor(&mut self, block: Block) -> &mut Self {
        self.text.write("^bb").number(self.names.block(block));
        self
    }

    /// `^bb1`, or `^bb1(%a : t)` if the branch passes values.
    pub fn successor_with_operands(&mut self, op: Op, position: usize) -> &mut Self {
        self.successor(op.successors(self.ir)[position]);
        match op.passed_to(self.ir, position) {
            [] => self,
            passed => self.text("(").typed_values(passed).text(")"),
        }
    }

    /// `%name: type {attrs} loc(…)`, as the op's own syntax declares an argument.
    pub fn argument(&mut self, value: Value, attrs: &[NamedAttr]) -> &mut Self {
        self.value(value).text(": ").types_of(&[value]);
        if !attrs.is_empty() {
            self.write(" {").entries(attrs).write("}");
        }
        self.argument_location(value.loc(self.ir))
    }

    fn argument_location(&mut self, loc: Loc) -> &mut Self {
        let location = self.options.locations.then(|| loc.to_attr(&self.module.source));
        if let Some(location) = location.filter(|_| self.aliases.is_collecting()) {
            self.aliases.visit(Piece::Attr(location), false);
        } else if let Some(location) = location {
            self.write(" ").spell_attr(location, false);
        }
        self
    }

    pub fn region(&mut self, region: Region, style: RegionStyle) -> &mut Self {
        let ir = self.ir;
        let is_module = std::ptr::eq(ir, &*self.module.header);
        let inner = region.owner(ir).map_or("", |op| op.def(ir).inner_dialect());
        let outer = std::mem::replace(&mut self.default_dialect, inner);
        self.write("{\n");
        let mut sources: Vec<_> = match region.has_one_block(ir) {
            true => Vec::new(),
            false => (region.blocks(ir))
                .flat_map(|from| from.successors(ir).iter().map(move |&to| (to, from)))
                .map(|(to, from)| (self.names.block(to), self.names.block(from)))
                .collect(),
        };
        sources.sort_unstable();
        for block in region.blocks(ir) {
            let is_empty =
                if is_module { self.module.units.is_empty() } else { block.first_op(ir).is_none() };
            let generic = self.options.generic
                || region.owner(ir).is_some_and(|op| op.has(ir, Traits::UNKNOWN));
            let entry = block.is_entry(ir);
            if !entry || is_empty && generic || style.arguments && !block.arguments(ir).is_empty() {
                self.block_header(block, &sources);
            }
            self.indent += 2;
            if is_module {
                self.units()
            } else {
                self.ops(block, style.terminator || !entry)
            }
            self.indent -= 2;
        }
        self.default_dialect = outer;
        self.start_line();
        self.text("}")
    }

    /// `sources` holds the numbers of each branch's target and source, sorted.
    fn block_header(&mut self, block: Block, sources: &[(u32, u32)]) {
        let (ir, number) =
            (self.ir, if block.is_entry(self.ir) { 0 } else { self.names.block(block) });
        self.start_line();
        self.write("^bb").number(number);
        for (position, &argument) in block.arguments(ir).iter().enumerate() {
            self.text(if position == 0 { "(" } else { ", " }).argument(argument, &[]);
        }
        self.write(if block.arguments(ir).is_empty() { ":" } else { "):" });
        let sources = &sources[sources.partition_point(|&(to, _)| to < number)..];
        let sources = &sources[..sources.partition_point(|&(to, _)| to == number)];
        match sources.len() {
            0 if block.is_entry(ir) => self.write(""),
            0 => self.write("  // no predecessors"),
            1 => self.write("  // pred: "),
            count => self.write("  // ").number(count).write(" preds: "),
        };
        self.join(", ", sources, |text, &(_, from)| text.write("^bb").number(from)).write("\n");
    }

    /// A region of an op, without the terminator that the parser would add by itself.
    pub fn op_region(&mut self, region: Region, arguments: bool) -> &mut Self {
        let ir = self.ir;
        let implicit = region.owner(ir).is_some_and(|op| op.def(ir).implicit_terminator.is_some());
        let bare = region.entry(ir).and_then(|entry| entry.terminator(ir)).is_some_and(|last| {
            last.attrs(ir).is_empty() && last.operands(ir).is_empty() && last.results(ir).len() == 0
        });
        self.region(region, RegionStyle { arguments, terminator: !(implicit && bare) })
    }
}
