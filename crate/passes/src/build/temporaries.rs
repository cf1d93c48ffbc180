//! Memory for temporaries, and giving it back.

use firlab_abi::{FirType, HlfirType};
use firlab_dialects::{cuf, fir, hlfir};
use firlab_ir::{Attr, Block, Op, Point, Traits, Type, Value};

use super::{Builder, Entity};
use crate::explain::{Subject, Verdict, fortran};

/// Of an array's extents and lengths, those that its type leaves open.
fn open_sizes<'a>(ty: Type, extents: &[Value], lengths: &'a [Value]) -> (Vec<Value>, &'a [Value]) {
    let open = ty
        .as_array()
        .map_or(&[][..], |(shape, _)| shape)
        .iter()
        .zip(extents)
        .filter(|(known, _)| known.is_none());
    let fixed = ty.unwrap_array().is_char() && !ty.unwrap_array().has_dynamic_len();
    (open.map(|(_, &extent)| extent).collect(), if fixed { &[] } else { lengths })
}

fn label(name: &str) -> Option<Attr> {
    (!name.is_empty()).then(|| Attr::string(name))
}

impl Builder<'_> {
    /// The block at whose start stack memory of a fixed size is reserved.
    pub fn alloca_block(&self) -> Block {
        let here = self.point.block(self);
        let holds_them = |op: Op| {
            op.has(self, Traits::ISOLATED)
                || op.is::<cuf::Kernel>(self)
                || op.is::<fir::DoConcurrent>(self)
        };
        let mut regions = std::iter::successors(here.region(self), |region| {
            region.owner(self)?.parent_region(self)
        });
        regions
            .find(|region| region.owner(self).is_none_or(holds_them))
            .map_or(here, |region| region.body(self))
    }

    /// Stack memory, reserved here.
    pub fn alloca(&mut self, ty: Type, name: &str, extents: &[Value], lengths: &[Value]) -> Value {
        let draft = fir::Alloca::draft(Type::reference(ty), lengths, extents);
        draft.attr("in_type", Attr::of_type(ty)).attr("bindc_name", label(name)).value(self)
    }

    /// Stack memory. If its size is fixed, it is reserved once, at the start of the procedure.
    pub fn stack_temporary(
        &mut self,
        ty: Type,
        name: &str,
        extents: &[Value],
        lengths: &[Value],
    ) -> Value {
        let (extents, lengths) = open_sizes(ty, extents, lengths);
        let fixed = extents.is_empty() && lengths.is_empty();
        let point = if fixed { Point::start(self, self.alloca_block()) } else { self.point };
        self.at(point, |b| b.alloca(ty, name, &extents, lengths))
    }

    /// The address of a copy of a value.
    pub fn spill(&mut self, value: Value) -> Value {
        let address = self.stack_temporary(value.ty(self), "", &[], &[]);
        self.store(value, address);
        address
    }

    pub fn heap_temporary(
        &mut self,
        ty: Type,
        name: &str,
        extents: &[Value],
        lengths: &[Value],
    ) -> Value {
        let (extents, lengths) = open_sizes(ty, extents, lengths);
        let draft = fir::AllocMem::draft(Type::heap(ty), lengths, &extents)
            .attr("in_type", Attr::of_type(ty));
        draft.attr("bindc_name", label(name)).attr("uniq_name", Attr::string("")).value(self)
    }

    /// The address of a descriptor for an allocatable that is not allocated, which the runtime can
    /// allocate. With a mold, it is polymorphic.
    pub fn unallocated(
        &mut self,
        ty: Type,
        shape: impl FnOnce(&mut Self) -> Option<Value>,
        lengths: &[Value],
        mold: Option<Value>,
    ) -> Value {
        let boxed = Type::heap(ty).in_box(mold.is_some());
        let (holder, null) =
            (self.stack_temporary(boxed, "", &[], &[]), self.zero_bits(Type::heap(ty)));
        let empty = fir::Embox::draft(boxed, null, shape(self), None, lengths, mold).value(self);
        self.store(empty, holder);
        holder
    }

    /// The descriptor of new heap memory for values with the dynamic type of `mold`.
    pub fn polymorphic_temporary(
        &mut self,
        ty: Type,
        shape: Option<Value>,
        lengths: &[Value],
        mold: Value,
    ) -> Value {
        let holder = self.unallocated(ty, |_| shape, lengths, Some(mold));
        let no_stream = self.zero_bits(Type::reference(Type::NONE));
        let [file, line] = self.source_position();
        let (no, no_message) = (self.bool(false), self.absent(Type::boxed(Type::NONE)));
        self.call_runtime(
            "AllocatableAllocate",
            &[holder, no_stream, no, no_message, file, line, no],
        );
        self.load(holder)
    }

    /// A declared temporary, and whether it is on the heap: arrays and polymorphic values are.
    /// `extents` are those of `shape`, and `mold` gives a polymorphic one its type.
    pub fn temporary(
        &mut self,
        ty: Type,
        name: &str,
        (shape, extents): (Option<Value>, &[Value]),
        lengths: &[Value],
        mold: Option<Value>,
    ) -> (Value, bool) {
        if let Some(mold) = mold {
            let boxed = self.polymorphic_temporary(ty, shape, lengths, mold);
            return (self.declare(boxed, name, None, lengths), true);
        }
        let allocate = if ty.is_array() { Self::heap_temporary } else { Self::stack_temporary };
        let memory = allocate(self, ty, name, extents, lengths);
        (self.declare(memory, name, shape, lengths), ty.is_array())
    }

    /// A temporary that can hold an entity, and whether it is on the heap.
    pub fn temporary_like(&mut self, entity: Value) -> (Value, bool) {
        let (ty, lengths) = (entity.ty(self), self.lengths(entity));
        let shape = entity.is_array(self).then(|| self.shape(entity));
        let extents = shape.map_or(Vec::new(), |shape| self.index_extents(shape));
        self.temporary(
            ty.element_or_array(),
            ".tmp",
            (shape, &extents),
            &lengths,
            ty.is_polymorphic().then_some(entity),
        )
    }

    /// Moves the body of an `hlfir.eval_in_mem` here, to work on this memory.
    pub fn evaluate_into(&mut self, op: hlfir::EvalInMem, address: Value) {
        let block = op.body(self).body(self);
        let address = self.convert_with_volatility(address, block.arguments(self)[0].ty(self));
        block.last_op(self).map(|end| self.erase(end));
        let here = self.point;
        self.inline_block(block, here, &[address]);
    }

    /// The same, in a new temporary. Gives that, and whether it is on the heap.
    pub fn evaluate_in_temporary(&mut self, op: hlfir::EvalInMem) -> (Value, bool) {
        const NAME: &str = ".tmp.expr_result";
        let (expr, shape, lengths) = (op.expr(self), op.shape(self), op.typeparams(self).to_vec());
        if expr.is_array(self) || expr.ty(self).element().has_dynamic_size() {
            self.decide(Subject::Temporary, Verdict::Made, expr, |b| {
                format!("`{}` needs memory for its result", fortran(b, expr))
            });
        }
        let ty = expr.ty(self).element_or_array();
        let extents = shape.map_or(Vec::new(), |shape| self.index_extents(shape));
        let on_heap = ty.has_dynamic_size();
        let allocate = if on_heap { Self::heap_temporary } else { Self::stack_temporary };
        let memory = allocate(self, ty, NAME, &extents, &lengths);
        let memory = self.convert(memory, Type::reference(ty));
        let variable = self.declare(memory, NAME, shape, &lengths);
        let declared = variable.defined_by::<hlfir::Declare>(self);
        self.evaluate_into(op, declared.map_or(memory, |declared| declared.original(self)));
        (variable, on_heap)
    }

    /// Assigns to a temporary, which holds nothing yet that would have to be finalized.
    pub fn initialize(&mut self, temporary: Value, value: Value) {
        hlfir::Assign::draft(value, temporary).flag("temporary_lhs", true).insert(self);
    }

    /// Ends the life of a temporary: finalizes it if asked, deallocates its components, and frees it
    /// if `must_free` holds.
    pub fn release(&mut self, temporary: Value, must_free: Value, finalize: bool) {
        let components = temporary.ty(self).may_have_allocatable_component();
        let known = must_free.constant_int(self).map(|flag| flag != 0);
        self.clean_up(temporary, finalize, components, known == Some(true));
        if known.is_none() {
            self.if_then(must_free, |b| b.clean_up(temporary, false, false, true));
        }
    }

    fn clean_up(&mut self, temporary: Value, finalize: bool, components: bool, free: bool) {
        if !(finalize || components || free) {
            return;
        }
        let (ty, mut boxed) = (temporary.ty(self), temporary);
        let heap = Type::heap(ty.element_or_array());
        let address = if ty.is_any_box() {
            fir::BoxAddr::draft(heap, temporary).value(self)
        } else {
            self.convert(temporary, heap)
        };
        if (finalize || components) && !ty.is_any_box() {
            let (shape, lengths) =
                (temporary.is_array(self).then(|| self.shape(temporary)), self.lengths(temporary));

            boxed = fir::Embox::draft(Type::boxed(heap), address, shape, None, &lengths, None)
                .value(self);
        }
        if finalize {
            self.call_runtime_here("Finalize", &[boxed]);
        }
        if components {
            self.call_runtime("DestroyWithoutFinalization", &[boxed]);
        }
        if free {
            fir::FreeMem::build(self, address);
        }
    }
}
