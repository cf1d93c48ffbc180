//! Assignment in FIR: inline for scalars that allow it, and otherwise through the runtime.

use firlab_abi::FirType;
use firlab_dialects::{fir, hlfir};
use firlab_ir::{Type, Value};

use super::{Builder, Chars, Place};

/// Whether a record is assigned by copying each component as it is.
fn is_plain(ty: Type) -> bool {
    let plain = |field: &firlab_ir::Field| {
        (!field.ty.unwrap_array().is_record() || field.ty.is_c_devptr())
            && !field.ty.is_allocatable()
            && !field.ty.has_dynamic_size()
    };
    ty.is_c_devptr() || ty.as_record().is_some_and(|record| record.fields().iter().all(plain))
}

impl Builder<'_> {
    /// Does for one element, at indices that count from 1, what `whole` does for an array.
    pub fn assign_element(
        &mut self,
        whole: hlfir::Assign,
        value: Value,
        array: Value,
        indices: &[Value],
    ) -> hlfir::Assign {
        let draft = hlfir::Assign::draft(value, self.element(array, indices));

        draft.attr("access_groups", whole.attr(self, "access_groups")).insert(self)
    }

    /// Assigns through the runtime, to something that cannot be reallocated.
    pub fn assign_by_runtime(&mut self, to: Value, from: Value, is_temporary: bool) {
        let holder = self.spill(to);
        self.call_runtime_here(
            if is_temporary { "AssignTemporary" } else { "Assign" },
            &[holder, from],
        );
    }

    fn may_be_finalized(&self, record: Type) -> bool {
        let info = record.as_record().and_then(|record| self.symbols.get(record.name()));
        !info.is_some_and(|(ir, op)| {
            op.cast::<fir::TypeInfo>(ir).is_some_and(|info| info.no_final(ir))
        })
    }

    /// Whether assigning one scalar to another takes a call of the runtime.
    pub fn scalar_needs_runtime(&self, to: &Place, from: &Place, is_temporary: bool) -> bool {
        let (ty, boxed) =
            (to.base.ty(self).element(), to.base.ty(self).is_box() || from.base.ty(self).is_box());
        ty.is_record() && (boxed || !is_plain(ty) || !is_temporary && self.may_be_finalized(ty))
    }

    /// A temporary is not finalized first.
    pub fn assign_scalar(&mut self, to: &Place, from: &Place, is_temporary: bool) {
        let ty = to.base.ty(self).element();
        if ty.is_char() {
            let (to, from) = (self.chars(to), self.chars(from));
            self.assign_string(to, from);
        } else if self.scalar_needs_runtime(to, from, is_temporary) {
            let (to, from) = (self.embox(to), self.embox(from));
            self.assign_by_runtime(to, from, is_temporary);
        } else if ty.is_record() {
            self.assign_components(to.base, from.base);
        } else {
            let [to, from] = [to.base, from.base]
                .map(|base| if base.ty(self).is_box() { self.box_address(base) } else { base });
            let value = self.load_if_address(from);
            let value = self.convert(value, ty);
            self.store(value, to);
        }
    }

    fn assign_components(&mut self, to: Value, from: Value) {
        let fields = to.ty(self).derived().map_or(&[][..], |record| record.fields());
        for (position, field) in fields.iter().enumerate() {
            let [from, to] = [from, to].map(|base| {
                let record = base.ty(self).element();
                let member = record
                    .as_record()
                    .and_then(|record| record.fields().get(position))
                    .unwrap_or(field);
                self.field(record, member.name);
                self.component(Type::reference(member.ty), base, position)
            });
            self.assign_elements(
                to,
                from,
                field.ty.as_array().map_or(&[], |(shape, _)| shape),
                Vec::new(),
            );
        }
    }

    /// Assigns a component whose remaining dimensions have these extents.
    fn assign_elements(
        &mut self,
        mut to: Value,
        mut from: Value,
        extents: &[Option<i64>],
        offsets: Vec<Value>,
    ) {
        if let Some((&outermost, inner)) = extents.split_last() {
            let (first, last) = (self.index(0), self.index(outermost.unwrap_or(0) - 1));
            return self.count(first, last, |b, offset| {
                b.assign_elements(to, from, inner, [vec![offset], offsets].concat())
            });
        }
        let ty = to.ty(self).unwrap_ref().unwrap_array();
        if !offsets.is_empty() {
            [to, from] =
                [to, from].map(|array| self.coordinate(Type::reference(ty), array, &offsets));
        }
        if let Some((_, length)) = ty.as_char() {
            let length = self.index(length.unwrap_or(0));
            self.assign_string(Chars { address: to, length }, Chars { address: from, length });
        } else if ty.is_record() {
            self.assign_scalar(&Place::at(to), &Place::at(from), true);
        } else {
            let value = self.load(from);
            let value = self.convert(value, ty);
            self.store(value, to);
        }
    }
}
