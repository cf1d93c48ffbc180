//! Allocating, addressing, loading and storing.

use firlab_abi::FirType;
use firlab_ir::{Access, Attr, Effects, Ir, Op, Parsed, Parser, Printer, Resource, Result, Syntax};
use firlab_ir::{AttrRule, Type, TypeKind, Value, ops};

use super::rules::*;
use super::verify;
use crate::cuf::DATA_ATTR;
use crate::effects;
use crate::rules::*;
use crate::syntax::parse_operand;

const LOCALITY_HINT: AttrRule = AttrRule {
    summary: "32-bit signless integer attribute whose minimum value is 0 whose maximum value is 3",
    accepts: |attr| (I32_ATTR.accepts)(attr) && matches!(attr.as_int(), Some(0..=3)),
    ..I32_ATTR
};

ops! { OPS;
    /// Reserves stack memory for one variable of a type.
    Alloca = "fir.alloca" {
        operands { typeparams: many(INTEGER), shape: many(INTEGER) }
        results { address: one(REF) }
        attrs { in_type: one(TYPE), uniq_name: opt(STRING), bindc_name: opt(STRING), pinned: flag(UNIT) }
        syntax: [ALLOCATION],
        verify: verify::allocation,
        effects: allocates_on_stack,
    }
    /// Takes heap memory for one variable of a type.
    AllocMem = "fir.allocmem" {
        operands { typeparams: many(INTEGER), shape: many(INTEGER) }
        results { address: one(HEAP) }
        attrs { in_type: one(TYPE), uniq_name: opt(STRING), bindc_name: opt(STRING) }
        syntax: [ALLOCATION],
        verify: verify::allocation,
        effects: effects::allocates_result,
    }
    /// Gives heap memory back.
    FreeMem = "fir.freemem" {
        operands { address: one(HEAP) }
        format: "$address attr-dict `:` type($address)",
        effects: effects::frees_operand,
    }
    /// Reads the value at an address.
    Load = "fir.load" {
        operands { memref: one(REFERENCE) }
        results { value: one(FIR_TYPE) }
        attrs { tbaa: opt(TBAA_TAGS), nontemporal: flag(UNIT), access_groups = "accessGroups": opt(ACCESS_GROUPS) }
        format: "$memref attr-dict `:` custom<address>",
        syntax: [ADDRESS_TYPE],
        effects: reads_memref,
    }
    /// Writes a value to an address.
    Store = "fir.store" {
        operands { value: one(ANY), memref: one(REFERENCE) }
        attrs { tbaa: opt(TBAA_TAGS), nontemporal: flag(UNIT), access_groups = "accessGroups": opt(ACCESS_GROUPS) }
        format: "$value `to` $memref attr-dict `:` custom<address>",
        syntax: [ADDRESS_TYPE],
        verify: verify::store,
        effects: writes_memref,
    }
    /// Copies the bytes of an array, string or record of fixed size.
    CopyBytes = "fir.copy" {
        operands { source: one(FIXED_AGGREGATE), destination: one(FIXED_AGGREGATE) }
        attrs { no_overlap: flag(UNIT) }
        format: "$source `to` $destination (`no_overlap` $no_overlap^)? attr-dict `:` type(operands)",
        verify: verify::copy,
        effects: copies,
    }
    /// Says where a function's array, record or descriptor result is to be kept.
    SaveResult = "fir.save_result" {
        operands { value: one(ARRAY_BOX_OR_RECORD), memref: one(REFERENCE), shape: opt(ANY_SHAPE), typeparams: many(INTEGER) }
        format: "$value `to` $memref (`(` $shape^ `)`)? (`typeparams` $typeparams^)? attr-dict `:` type(operands)",
        verify: verify::save_result,
        effects: saves_result,
    }
    /// Converts characters from one kind to another, from one buffer into a second.
    CharConvert = "fir.char_convert" {
        operands { from: one(REFERENCE), count: one(INTEGER), to: one(REFERENCE) }
        format: "$from `for` $count `to` $to attr-dict `:` type(operands)",
        verify: verify::char_convert,
        effects: converts_characters,
    }
    /// Hints that memory will soon be used.
    Prefetch = "fir.prefetch" {
        operands { memref: one(REFERENCE) }
        attrs { rw: flag(UNIT), locality = "localityHint": one(LOCALITY_HINT), cache_type = "cacheType": flag(UNIT) }
        format: "$memref custom<hints> `:` type($memref)",
        syntax: [Syntax { name: "hints", parse: parse_hints, print: print_hints, attrs: &[] }],
        effects: effects::allocates,
    }
    /// The address of a global or procedure.
    AddressOf = "fir.address_of" {
        results { address: one(ADDRESSABLE) }
        attrs { symbol: one(SYMBOL) }
        traits { NO_MEMORY_EFFECT }
        format: "`(` $symbol `)` attr-dict `:` type($address)",
    }
    /// The address of a component or element, counted from zero.
    Coordinate = "fir.coordinate_of" {
        operands { base: one(REF_OR_BOX), coordinates: many(COORDINATE) }
        results { address: one(REF_OR_RAW) }
        attrs { base_type = "baseType": one(TYPE), field_indices: opt(I32S) }
        traits { NO_MEMORY_EFFECT }
        syntax: [Syntax { name: "", parse: parse_coordinate, print: print_coordinate, attrs: &[] }],
        verify: verify::coordinate,
    }
    /// Names a Fortran variable, and ties its address to its shape, lengths and attributes.
    Declare = "fir.declare" {
        operands {
            memref: one(REF_OR_BOX), shape: opt(SHAPE_OR_SHIFT), typeparams: many(INTEGER),
            dummy_scope: opt(DUMMY_SCOPE), storage: opt(REFERENCE),
        }
        results { variable: one(REF_OR_BOX) }
        attrs {
            storage_offset: one(STORAGE_OFFSET), uniq_name: one(BUILTIN_STRING), fortran_attrs: opt(VARIABLE_FLAGS),
            data_attr: opt(DATA_ATTR), dummy_arg_no: opt(UI32_ATTR),
        }
        format: "$memref (`(` $shape^ `)`)? (`typeparams` $typeparams^)? \
                 (`dummy_scope` $dummy_scope^ (`arg` $dummy_arg_no^)?)? \
                 (`storage` `(` $storage^ `[` $storage_offset `]` `)`)? \
                 attr-dict `:` functional-type(operands, results)",
        verify: verify::declare,
        effects: effects::declares,
    }
    /// Marks one activation of a procedure, within which its dummy arguments do not alias.
    DummyScope = "fir.dummy_scope" {
        results { scope: one(DUMMY_SCOPE) }
        format: "attr-dict `:` type(results)",
        effects: effects::marks_scope,
    }
}

fn allocates_on_stack(ir: &Ir, op: Alloca, effects: &mut Effects) {
    effects.add_to(Resource::Stack, Access::Allocate, op.address(ir));
}

pub(super) fn reads_memref(ir: &Ir, op: Op, out: &mut Effects) {
    effects::access(ir, Access::Read, op.operand(ir, 0), out);
}

pub(super) fn writes_memref(ir: &Ir, op: Op, out: &mut Effects) {
    effects::access(ir, Access::Write, op.named_operands(ir, "memref")[0], out);
}

fn copies(ir: &Ir, op: CopyBytes, out: &mut Effects) {
    effects::access(ir, Access::Read, op.source(ir), out);
    effects::access(ir, Access::Write, op.destination(ir), out);
}

fn saves_result(ir: &Ir, op: SaveResult, effects: &mut Effects) {
    effects.add(Access::Write, op.memref(ir));
}

fn converts_characters(ir: &Ir, op: CharConvert, effects: &mut Effects) {
    effects.add(Access::Read, op.from(ir));
    effects.add(Access::Write, op.to(ir));
}

/// `type(%len : t), %extent {attributes}`
const ALLOCATION: Syntax = Syntax {
    name: "",
    attrs: &[],
    parse: |p, state| {
        let (offset, ty) = (p.offset(), p.ty()?);
        state.set_attr("in_type", Attr::of_type(ty));
        if p.eat("(") {
            let lengths = state.group("typeparams");
            p.operands(&mut lengths.operands)?;
            p.expect(":")?;
            p.types(&mut lengths.types)?;
            p.expect(")")?;
        }
        if p.eat(",") {
            p.operands(&mut state.group("shape").operands)?;
            state.set_type("shape", Type::INDEX);
        }
        let on_stack = state.def.name == "fir.alloca";
        let unfit = match ty.kind() {
            TypeKind::Ref { .. } => true,
            TypeKind::Heap(_) | TypeKind::Ptr(_) | TypeKind::Function { .. } => !on_stack,
            _ => false,
        };
        if unfit {
            return Err(p.op_error(offset, format_args!("invalid allocate type: '{ty}'")));
        }
        state.parts.results.push(if on_stack { Type::reference(ty) } else { Type::heap(ty) });
        p.attr_dict(state)
    },
    print: |p, op| {
        let ir = p.ir;
        p.write(" ").attr(op.attr(ir, "in_type").unwrap_or(Attr::UNIT));
        if let lengths @ [_, ..] = op.operand_group(ir, 0) {
            p.text("(").typed_values(lengths).text(")");
        }
        for &extent in op.operand_group(ir, 1) {
            p.text(", ").value(extent);
        }
        p.attr_dict(op, &["in_type"]);
    },
};

/// The type of `memref`, which implies that of `value`.
const ADDRESS_TYPE: Syntax = Syntax {
    name: "address",
    attrs: &[],
    parse: |p, state| {
        let (offset, ty) = (p.offset(), p.ty()?);
        let Some(value) = ty.pointee() else {
            // Flang goes on to the first operand, with no type at all for a stored value.
            let (first, is_load) = (state.def.operands[0].name, state.def.name == "fir.load");
            let wanted = if is_load { ty } else { Type::new(TypeKind::Opaque("<<NULL TYPE>>")) };
            let error = p.resolve(state.group(first).operands[0], wanted).err();
            let mut error =
                error.unwrap_or_else(|| p.op_error(offset, "expected a reference type"));
            error.notes.retain(|note| note.loc.is_some());
            return Err(error.note(format_args!(
                "the type to write is that of the address, and {ty:#} is no address"
            )));
        };
        state.set_type("memref", ty);
        state.set_type("value", value);
        Ok(())
    },
    print: |p, op| _ = p.types_of(op.named_operands(p.ir, "memref")),
};

fn parse_hints(p: &mut Parser, state: &mut Parsed) -> Result {
    p.expect("{")?;
    // The misspelling is Flang's, and tests match it.
    for (key, set, unset, choices) in [
        ("rw", "write", "read", "read or write"),
        ("cacheType", "data", "instruction", "intruction or data"),
    ] {
        if p.eat(set) {
            state.set_attr(key, Attr::UNIT);
        } else if !p.eat(unset) {
            return Err(p.op_error(p.offset(), format_args!("Expected either {choices} keyword")));
        }
        p.expect(",")?;
    }
    p.expect("localityHint")?;
    p.expect("=")?;
    state.set_attr("localityHint", p.attr()?);
    p.expect("}")
}

fn print_hints(p: &mut Printer, op: Op) {
    let (ir, op) = (p.ir, Prefetch(op));
    p.write(if op.rw(ir) { "{write, " } else { "{read, " });
    p.write(if op.cache_type(ir) { "data" } else { "instruction" });
    p.write(", localityHint = ").attr(op.locality(ir)).write("}");
}

/// One step of a `fir.coordinate_of`.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// The position of a component.
    Field(usize),
    Value(Value),
}

impl Coordinate {
    /// What stands in `field_indices` for a step that is an operand.
    pub const DYNAMIC: i64 = i32::MIN as i64;

    pub fn steps(self, ir: &Ir) -> impl Iterator<Item = Step> {
        let mut values = self.coordinates(ir).iter().map(|&value| Step::Value(value));
        let mut fields =
            self.field_indices(ir).and_then(Attr::as_dense_array).unwrap_or_default().iter();
        std::iter::from_fn(move || match fields.next() {
            Some(&index) if index != Self::DYNAMIC => Some(Step::Field(index as usize)),
            _ => values.next(),
        })
    }
}

/// Follows the types along a path, to know which record each component name belongs to.
struct PathTypes {
    ty: Type,
    /// The dimensions of `ty` that are already indexed.
    indexed: usize,
}

impl PathTypes {
    fn new(base: Type) -> Self {
        Self { ty: base.unwrap_refs_and_boxes(), indexed: 0 }
    }

    fn index(&mut self) {
        self.indexed += 1;
        if let Some((_, element)) =
            self.ty.as_array().filter(|(shape, _)| self.indexed >= shape.len())
        {
            *self = Self { ty: element, indexed: 0 };
        }
    }

    fn field(&mut self, position: usize) -> Option<&'static str> {
        let field = self.ty.unwrap_array().as_record()?.fields().get(position)?;
        *self = Self { ty: field.ty, indexed: 0 };
        Some(field.name)
    }
}

fn parse_coordinate(p: &mut Parser, state: &mut Parsed) -> Result {
    parse_operand(p, state, "base")?;
    p.expect(",")?;
    let mut steps = Vec::new();
    p.separated(|p| {
        let (offset, name) = (p.offset(), p.eat_word());
        steps.push((offset, name));
        if name.is_none() { parse_operand(p, state, "coordinates") } else { Ok(()) }
    })?;
    p.attr_dict(state)?;
    p.expect(":")?;
    let (inputs, results) = p.function_type()?;
    state.set_operand_types(inputs);
    state.parts.results.extend_from_slice(results);
    let Some(&base) = inputs.first() else { return Ok(()) };
    state.set_attr("baseType", Attr::of_type(base));
    if steps.iter().all(|(_, name)| name.is_none()) {
        return Ok(());
    }
    let (mut path, mut indices) = (PathTypes::new(base), Vec::new());
    for (offset, name) in steps {
        let Some(name) = name else {
            path.index();
            indices.push(Coordinate::DYNAMIC);
            continue;
        };
        let Some(record) = path.ty.unwrap_array().as_record() else {
            return Err(p.op_error(offset, "base must be a derived type when field name appears"));
        };
        let Some((position, _)) = record.field(name) else {
            let message =
                format!("field '{name}' is not a component or subcomponent of the base type");
            return Err(p.op_error(offset, message));
        };
        path.field(position);
        indices.push(position as i64);
    }
    state.set_attr("field_indices", Attr::dense_array(Type::I32, &indices));
    Ok(())
}

fn print_coordinate(p: &mut Printer, op: Op) {
    let (ir, base) = (p.ir, op.operand(p.ir, 0));
    let mut path = PathTypes::new(base.ty(ir));
    p.text(" ").value(base);
    for step in Coordinate(op).steps(ir) {
        p.text(", ");
        match step {
            Step::Value(value) => {
                path.index();
                p.value(value);
            }
            Step::Field(position) => match path.field(position) {
                Some(name) => _ = p.write(name),
                None => _ = p.number(position),
            },
        }
    }
    p.attr_dict(op, &["baseType", "field_indices"]).text(" : ").functional_type(op);
}
