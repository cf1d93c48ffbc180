//! Constants, conversions, arithmetic, loads and stores.

use firlab_abi::FirType;
use firlab_dialects::{arith, fir};
use firlab_ir::{Attr, Draft, Handle, Type, Value};

use super::Builder;

impl Builder<'_> {
    pub fn int(&mut self, value: impl Into<i128>, ty: Type) -> Value {
        arith::int_constant(self, value, ty)
    }

    pub fn index(&mut self, value: impl Into<i128>) -> Value {
        self.int(value, Type::INDEX)
    }

    pub fn bool(&mut self, value: bool) -> Value {
        self.int(value, Type::I1)
    }

    pub fn undefined(&mut self, ty: Type) -> Value {
        fir::Undefined::draft(ty).value(self)
    }

    /// A null address, or any other value whose bits are zero.
    pub fn zero_bits(&mut self, ty: Type) -> Value {
        fir::ZeroBits::draft(ty).value(self)
    }

    pub fn absent(&mut self, ty: Type) -> Value {
        fir::Absent::draft(ty).value(self)
    }

    pub fn is_present(&mut self, value: Value) -> Value {
        fir::IsPresent::draft(Type::I1, value).value(self)
    }

    /// The value as another type; itself, if it has that type.
    pub fn convert(&mut self, value: Value, ty: Type) -> Value {
        if value.ty(self) == ty { value } else { fir::Convert::draft(ty, value).value(self) }
    }

    /// The same, after making it as volatile as the other type is.
    pub fn convert_with_volatility(&mut self, mut value: Value, ty: Type) -> Value {
        let adjusted = value.ty(self).with_volatility(ty.is_volatile());
        if adjusted != value.ty(self) {
            value = fir::VolatileCast::draft(adjusted, value).value(self);
        }
        self.convert(value, ty)
    }

    pub fn to_index(&mut self, value: Value) -> Value {
        self.convert(value, Type::INDEX)
    }

    /// An op of the arith dialect, such as `arith::AddI`, on two values of one type.
    pub fn binary<H: Handle>(&mut self, lhs: Value, rhs: Value) -> Value {
        let fastmath = H::DEF.attr_slot("fastmath").map(|_| self.fastmath);
        let overflow = self.overflow.filter(|_| H::DEF.attr_slot("overflowFlags").is_some());
        Draft::new(H::DEF, &[lhs.ty(self)], &[&[lhs], &[rhs]])
            .attr("fastmath", fastmath)
            .attr("overflowFlags", overflow)
            .value(self)
    }

    pub fn add(&mut self, lhs: Value, rhs: Value) -> Value {
        self.binary::<arith::AddI>(lhs, rhs)
    }

    pub fn subtract(&mut self, lhs: Value, rhs: Value) -> Value {
        self.binary::<arith::SubI>(lhs, rhs)
    }

    pub fn multiply(&mut self, lhs: Value, rhs: Value) -> Value {
        self.binary::<arith::MulI>(lhs, rhs)
    }

    /// `lhs + 1`
    pub fn increment(&mut self, lhs: Value) -> Value {
        let one = self.int(1, lhs.ty(self));
        self.add(lhs, one)
    }

    /// `lhs - 1`
    pub fn decrement(&mut self, lhs: Value) -> Value {
        let one = self.int(1, lhs.ty(self));
        self.subtract(lhs, one)
    }

    /// Compares integers, with a predicate such as `slt`.
    pub fn compare(&mut self, predicate: &str, lhs: Value, rhs: Value) -> Value {
        arith::compare(self, predicate, lhs, rhs)
    }

    pub fn not(&mut self, condition: Value) -> Value {
        let no = self.bool(false);
        self.compare("eq", condition, no)
    }

    pub fn select(&mut self, condition: Value, yes: Value, no: Value) -> Value {
        arith::Select::draft(yes.ty(self), condition, yes, no).value(self)
    }

    /// `lhs` if the comparison holds, else `rhs`: with `slt` the minimum, with `sgt` the maximum.
    pub fn pick(&mut self, predicate: &str, lhs: Value, rhs: Value) -> Value {
        let holds = self.compare(predicate, lhs, rhs);
        self.select(holds, lhs, rhs)
    }

    pub fn load(&mut self, address: Value) -> Value {
        fir::Load::draft(address.ty(self).unwrap_ref(), address).value(self)
    }

    pub fn load_if_address(&mut self, value: Value) -> Value {
        if value.ty(self).is_ref() { self.load(value) } else { value }
    }

    pub fn store(&mut self, value: Value, address: Value) {
        fir::Store::build(self, value, address);
    }

    /// An aggregate value with the member at this position replaced.
    pub fn with_member(&mut self, aggregate: Value, position: i32, member: Value) -> Value {
        let draft = fir::InsertValue::draft(aggregate.ty(self), aggregate, member);
        draft.attr("coor", Attr::array(&[Attr::int(position, Type::INDEX)])).value(self)
    }

    /// The member, of type `ty`, at this position of an aggregate value.
    pub fn member(&mut self, ty: Type, aggregate: Value, position: i32) -> Value {
        let draft = fir::ExtractValue::draft(ty, aggregate);
        draft.attr("coor", Attr::array(&[Attr::int(position, Type::INDEX)])).value(self)
    }

    /// The address, of type `ty`, of the element at these offsets from zero.
    pub fn coordinate(&mut self, ty: Type, base: Value, offsets: &[Value]) -> Value {
        fir::Coordinate::draft(ty, base, offsets)
            .attr("baseType", Attr::of_type(base.ty(self)))
            .value(self)
    }

    /// The address of the run-time description of a derived type.
    pub fn type_descriptor(&mut self, record: Type) -> Value {
        let ty = Type::new(firlab_ir::TypeKind::TypeDesc(record));
        fir::TypeDesc::draft(ty).attr("in_type", Attr::of_type(record)).value(self)
    }

    /// The `!fir.field` that names a component.
    pub fn field(&mut self, record: Type, name: &str) -> Value {
        let draft = fir::FieldIndex::draft(Type::FIELD, &[]).attr("field_id", Attr::string(name));
        draft.attr("on_type", Attr::of_type(record)).value(self)
    }

    /// The address, of type `ty`, of the component at this position.
    pub fn component(&mut self, ty: Type, base: Value, position: usize) -> Value {
        let draft =
            fir::Coordinate::draft(ty, base, &[]).attr("baseType", Attr::of_type(base.ty(self)));
        draft.attr("field_indices", Attr::dense_array(Type::I32, &[position as i64])).value(self)
    }
}
