//! Variables, their parts, and the copies that calls need.

use firlab_ir::{Access, Attr, Effects, Ir, Syntax, Type, Value, ops};

use super::rules::*;
use super::verify;
use crate::cuf::DATA_ATTR;
use crate::effects;
use crate::fir::rules::*;
use crate::rules::*;
use crate::syntax::parse_operand;

ops! { OPS;
    /// Names a Fortran variable. The first result carries its bounds and lengths; the second is the plain address.
    Declare = "hlfir.declare" {
        operands {
            memref: one(REF_OR_BOX), shape: opt(SHAPE_OR_SHIFT), typeparams: many(INTEGER),
            dummy_scope: opt(DUMMY_SCOPE), storage: opt(REFERENCE),
        }
        results { variable: one(VARIABLE), original: one(REF_OR_BOX_LIKE) }
        attrs {
            storage_offset: one(STORAGE_OFFSET), uniq_name: one(BUILTIN_STRING),
            fortran_attrs: opt(VARIABLE_FLAGS), data_attr: opt(DATA_ATTR), skip_rebox: flag(UNIT),
            dummy_arg_no: opt(UI32_ATTR),
        }
        format: "$memref (`(` $shape^ `)`)? (`typeparams` $typeparams^)? \
                 (`dummy_scope` $dummy_scope^ (`arg` $dummy_arg_no^)?)? \
                 (`storage` `(` $storage^ `[` $storage_offset `]` `)`)? (`skip_rebox` $skip_rebox^)? \
                 attr-dict `:` functional-type(operands, results)",
        verify: verify::declare,
        effects: effects::declares,
    }
    /// Part of a variable: a component, element, section, substring or complex part.
    Designate = "hlfir.designate" {
        operands {
            memref: one(VARIABLE), component_shape: opt(SHAPE_OR_SHIFT), indices: many(INTEGER),
            substring: many(INTEGER), shape: opt(SHAPE_OR_SHIFT), typeparams: many(INTEGER),
        }
        results { variable: one(VARIABLE) }
        attrs {
            component: opt(BUILTIN_STRING), is_triplet: one(BOOLS), complex_part: opt(BOOL),
            fortran_attrs: opt(VARIABLE_FLAGS),
        }
        traits { NO_MEMORY_EFFECT }
        format: "$memref (`{` $component^ `}`)? (`<` $component_shape^ `>`)? custom<subscripts> \
                 (`substr` $substring^)? custom<part> (`shape` $shape^)? (`typeparams` $typeparams^)? \
                 attr-dict `:` functional-type(operands, results)",
        syntax: [SUBSCRIPTS, COMPLEX_PART],
        verify: verify::designate,
    }
    /// The part of a variable that its parent type declares.
    ParentComp = "hlfir.parent_comp" {
        operands { memref: one(VARIABLE), shape: opt(ANY_SHAPE), typeparams: many(INTEGER) }
        results { variable: one(VARIABLE) }
        format: "$memref (`shape` $shape^)? (`typeparams` $typeparams^)? \
                 attr-dict `:` functional-type(operands, results)",
        verify: verify::parent_comp,
    }
    /// `NULL()`.
    Null = "hlfir.null" {
        results { variable: one(VARIABLE) }
        traits { NO_MEMORY_EFFECT }
        format: "type(results) attr-dict",
    }
    /// Gives a value a place in memory, until its `hlfir.end_associate`.
    Associate = "hlfir.associate" {
        operands { source: one(VALUE), shape: opt(SHAPE_OR_SHIFT), typeparams: many(INTEGER) }
        results { variable: one(VARIABLE), original: one(REF_OR_BOX_LIKE), must_free: one(I1) }
        attrs { uniq_name: opt(BUILTIN_STRING), fortran_attrs: opt(VARIABLE_FLAGS) }
        format: "$source (`(` $shape^ `)`)? (`typeparams` $typeparams^)? \
                 attr-dict `:` functional-type(operands, results)",
        effects: effects::allocates,
    }
    /// Ends the life of the variable that an `hlfir.associate` made.
    EndAssociate = "hlfir.end_associate" {
        operands { variable: one(REF_OR_BOX_LIKE), must_free: one(I1) }
        format: "$variable `,` $must_free attr-dict `:` type(operands)",
        verify: verify::end_associate,
        effects: effects::frees,
    }
    /// A contiguous copy of an actual argument, made only if it is not contiguous.
    CopyIn = "hlfir.copy_in" {
        operands { variable: one(BASE_BOX), temp_box: one(REFERENCE), is_present: opt(I1) }
        results { contiguous: one(BASE_BOX), was_copied: one(I1) }
        format: "$variable `to` $temp_box (`handle_optional` $is_present^)? \
                 attr-dict `:` functional-type(operands, results)",
        effects: copies_in,
    }
    /// Copies back and frees what an `hlfir.copy_in` made.
    CopyOut = "hlfir.copy_out" {
        operands { temp_box: one(REFERENCE), was_copied: one(I1), variable: opt(BASE_BOX) }
        format: "$temp_box `,` $was_copied (`to` $variable^)? attr-dict `:` functional-type(operands, results)",
        effects: copies_out,
    }
}

fn copies_in(ir: &Ir, op: CopyIn, effects: &mut Effects) {
    effects.add(Access::Allocate, None);
    effects.add(Access::Read, op.variable(ir));
    effects.add(Access::Write, op.temp_box(ir));
}

fn copies_out(ir: &Ir, op: CopyOut, effects: &mut Effects) {
    effects.add(Access::Free, None);
    effects.add(Access::Read, op.temp_box(ir));
    op.variable(ir).inspect(|&variable| effects.add(Access::Write, variable));
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Subscript {
    Index(Value),
    Triplet { lower: Value, upper: Value, stride: Value },
}

impl Designate {
    pub fn subscripts(self, ir: &Ir) -> impl Iterator<Item = Subscript> {
        let mut values = self.indices(ir).iter().copied();
        let kinds = self.is_triplet(ir).as_dense_array().unwrap_or_default();
        kinds.iter().map_while(move |&is_triplet| {
            Some(match (is_triplet, values.next()?) {
                (0, index) => Subscript::Index(index),
                (_, lower) => {
                    Subscript::Triplet { lower, upper: values.next()?, stride: values.next()? }
                }
            })
        })
    }
}

/// `(%i, %lower:%upper:%stride)`
const SUBSCRIPTS: Syntax = Syntax {
    name: "subscripts",
    attrs: &["is_triplet"],
    parse: |p, state| {
        let mut kinds = smallvec::SmallVec::<[i64; 8]>::new();
        if p.eat("(") {
            p.separated(|p| {
                parse_operand(p, state, "indices")?;
                let is_triplet = p.sees(":");
                for _ in 0..if is_triplet { 2 } else { 0 } {
                    p.expect(":")?;
                    parse_operand(p, state, "indices")?;
                }
                kinds.push(is_triplet.into());
                Ok(())
            })?;
            p.expect(")")?;
        }
        state.set_attr("is_triplet", Attr::dense_array(Type::I1, &kinds));
        Ok(())
    },
    print: |p, op| {
        let mut before = "(";
        for subscript in Designate(op).subscripts(p.ir) {
            p.text(std::mem::replace(&mut before, ", "));
            match subscript {
                Subscript::Index(index) => p.value(index),
                Subscript::Triplet { lower, upper, stride } => {
                    p.value(lower).text(":").value(upper).text(":").value(stride)
                }
            };
        }
        p.text(if before == "(" { "" } else { ")" });
    },
};

const COMPLEX_PART: Syntax = Syntax {
    name: "part",
    attrs: &["complex_part"],
    parse: |p, state| {
        if let Some(part) = ["real", "imag"].into_iter().position(|word| p.eat(word)) {
            state.set_attr("complex_part", Attr::bool(part == 1));
        }
        Ok(())
    },
    print: |p, op| {
        let imaginary = Designate(op).complex_part(p.ir).and_then(Attr::as_bool);
        p.write(imaginary.map_or("", |imaginary| if imaginary { "imag" } else { "real" }));
    },
};
