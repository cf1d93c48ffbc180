//! Storage for values that one loop nest works out and a later one reads back in the same order.

use firlab_abi::{FirType, HlfirType};
use firlab_dialects::{fir, hlfir};
use firlab_ir::{Type, TypeKind, Value};

use super::{Builder, Chars};

/// The position of the next item, which is kept in memory so that it can count through loops.
#[derive(Clone, Copy)]
struct Cursor {
    address: Value,
    start: Value,
}

impl Cursor {
    fn new(b: &mut Builder, start: i32, ty: Type) -> Self {
        let cursor = Self { start: b.int(start, ty), address: b.stack_temporary(ty, "", &[], &[]) };
        b.store(cursor.start, cursor.address);
        cursor
    }

    fn advance(self, b: &mut Builder) -> Value {
        let position = b.load(self.address);
        let one = b.int(1, position.ty(b));
        let next = b.add(position, one);
        b.store(next, self.address);
        position
    }
}

#[derive(Clone, Copy)]
enum Kind {
    /// An array of numbers or logicals, and its memory.
    Array { array: Value, memory: Value },
    /// The runtime's stack of copies, and the descriptor through which it gives one back.
    Values { handle: Value, result: Value },
    /// The same for its stack of descriptors.
    Variables { handle: Value, result: Value },
}

#[derive(Clone, Copy)]
pub struct Stack {
    kind: Kind,
    cursor: Cursor,
    /// The type of what is pushed.
    item: Type,
}

/// The type as which the runtime holds a value. An address is held as a number.
fn stored_type(item: Type) -> Type {
    match item {
        _ if item == Type::I1 => Type::logical(4),
        _ if is_bare_address(item) => Type::I64,
        _ => item.element_or_array(),
    }
}

/// A procedure, or the place of a pointer as opposed to its target.
fn is_bare_address(ty: Type) -> bool {
    ty.is_boxproc() || ty.is_boxproc_address() || ty.is_box_address()
}

impl Stack {
    /// For at most `count` numbers or logicals.
    pub fn of_scalars(b: &mut Builder, item: Type, count: Value, name: &str) -> Self {
        let cursor = Cursor::new(b, 1, Type::INDEX);
        let memory = b.heap_temporary(item.with_rank(1), name, &[count], &[]);
        let shape = b.shape_from(&[count]);
        Self {
            kind: Kind::Array { array: b.declare(memory, name, Some(shape), &[]), memory },
            cursor,
            item,
        }
    }

    /// For copies of any values.
    pub fn of_values(b: &mut Builder, item: Type) -> Self {
        let (cursor, handle, result) = Self::in_runtime(b, "CreateValueStack", item, Type::heap);
        Self { kind: Kind::Values { handle, result }, cursor, item }
    }

    /// For the places of variables, pointers and procedures.
    pub fn of_addresses(b: &mut Builder, item: Type) -> Self {
        if is_bare_address(item) {
            return Self::of_values(b, item);
        }
        let pointer = |ty| Type::new(TypeKind::Ptr(ty));
        let (cursor, handle, result) = Self::in_runtime(b, "CreateDescriptorStack", item, pointer);
        Self { kind: Kind::Variables { handle, result }, cursor, item }
    }

    fn in_runtime(
        b: &mut Builder,
        create: &str,
        item: Type,
        address: fn(Type) -> Type,
    ) -> (Cursor, Value, Value) {
        let cursor = Cursor::new(b, 0, Type::I64);
        let handle = b.call_runtime_here(create, &[]).result(b);
        let polymorphic = item.is_polymorphic() && !is_bare_address(item);
        let boxed = address(stored_type(item)).in_box(polymorphic);
        (cursor, handle, b.stack_temporary(boxed, "", &[], &[]))
    }

    pub fn push(self, b: &mut Builder, mut item: Value) {
        let (entry, handle) = match self.kind {
            Kind::Array { array, .. } => {
                let position = self.cursor.advance(b);
                let element = b.element(array, &[position]);
                hlfir::Assign::draft(item, element).insert(b);
                return;
            }
            Kind::Values { handle, .. } => ("PushValue", handle),
            Kind::Variables { handle, .. } => ("PushDescriptor", handle),
        };
        if let TypeKind::BoxProc(function) = *self.item.kind() {
            item = fir::BoxAddr::draft(function, item).value(b);
        }
        if is_bare_address(self.item) || self.item.is_trivial() {
            let number = b.convert(item, stored_type(self.item));
            item = b.spill(number);
        }
        let association = item.ty(b).is_expr().then(|| b.associate(item));
        let mut boxed = association.map_or(item, |association| association.variable(b));
        if !boxed.ty(b).is_pointer() {
            let place = b.place(boxed);
            boxed = b.embox(&place);
        }
        b.call_runtime(entry, &[handle, boxed]);
        association.inspect(|&association| b.end_association(association));
    }

    /// Has the next fetch give the first item.
    pub fn rewind(self, b: &mut Builder) {
        b.store(self.cursor.start, self.cursor.address);
    }

    pub fn fetch(self, b: &mut Builder) -> Value {
        let position = self.cursor.advance(b);
        match self.kind {
            Kind::Array { array, .. } => {
                let element = b.element(array, &[position]);
                b.load(element)
            }
            Kind::Values { handle, result } => {
                b.call_runtime("ValueAt", &[handle, position, result]);
                let copy = b.target_of(result);
                if !is_bare_address(self.item) && !self.item.is_trivial() {
                    return copy;
                }
                let number = b.load(copy);
                let TypeKind::BoxProc(function) = *self.item.kind() else {
                    return b.convert(number, self.item);
                };
                let function = b.convert(number, function);
                fir::EmboxProc::draft(self.item, function, None).value(b)
            }
            Kind::Variables { handle, result } => {
                b.call_runtime("DescriptorAt", &[handle, position, result]);
                let boxed = b.load(result);
                let variable = if self.item.is_box() { boxed } else { b.address(boxed) };
                if !self.item.is_boxchar() {
                    return b.convert(variable, self.item);
                }
                let length = b.boxed_length(boxed);
                let address = b.convert(variable, Type::reference(self.item.element()));
                b.boxchar(Chars { address, length })
            }
        }
    }

    pub fn free(self, b: &mut Builder) {
        match self.kind {
            Kind::Array { memory, .. } => _ = fir::FreeMem::build(b, memory),
            Kind::Values { handle, .. } => _ = b.call_runtime("DestroyValueStack", &[handle]),
            Kind::Variables { handle, .. } => {
                _ = b.call_runtime("DestroyDescriptorStack", &[handle])
            }
        }
    }
}
