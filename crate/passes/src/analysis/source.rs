//! Follows an address or descriptor back to the memory that it was derived from.

use firlab_abi::{FirType, HlfirType};
use firlab_dialects::{func, hlfir};
use firlab_ir::{Attr, Ir, Op, Type, TypeKind, Value};

use crate::build::Variable;

/// How many ops a search follows. Unreachable code may define a value by itself.
pub const LONGEST_CHAIN: usize = 1024;

/// Where memory comes from.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Home {
    /// The procedure allocates it.
    Local(Value),
    Global(&'static str),
    Dummy(Value),
    /// A variable of the host procedure, by its declaration here.
    Host(Value),
    /// An address that was read from memory, or computed in a way that tells nothing.
    Unknown,
}

#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub home: Home,
    /// The first declaration met on the way.
    pub declaration: Option<Op>,
    /// False for the address of a descriptor, as opposed to what it describes.
    pub is_data: bool,
    /// Whether the data was reached through a descriptor in memory.
    pub through_descriptor: bool,
    pub pointer: bool,
    pub target: bool,

    /// Whether an internal procedure uses the variable.
    pub captured: bool,
}

/// What one op says of the address that it gives.
enum Step {
    From(Value),
    End(Home),
}

impl Source {
    pub fn of(ir: &Ir, address: Value) -> Self {
        Self::trace(ir, address, false)
    }

    /// The same, except that whatever is declared as a dummy argument counts as one, be it a copy
    /// (VALUE) or the actual argument of an inlined call.
    pub fn in_scope(ir: &Ir, address: Value) -> Self {
        Self::trace(ir, address, true)
    }

    pub fn may_be_pointed_to(&self) -> bool {
        self.pointer || self.target
    }

    /// The unique name of the declared variable.
    pub fn name(&self, ir: &Ir) -> Option<&'static str> {
        self.declaration?.attr(ir, "uniq_name")?.as_str()
    }

    fn trace(ir: &Ir, mut value: Value, stop_at_dummy: bool) -> Self {
        let mut source = Self {
            home: Home::Unknown,
            declaration: None,
            is_data: !value.ty(ir).is_box_address(),
            through_descriptor: false,
            pointer: false,
            target: false,

            captured: false,
        };
        for _ in 0..LONGEST_CHAIN {
            let step = match value.defining_op(ir) {
                Some(op) => source.step(ir, op, value, stop_at_dummy),
                None => Step::End(source.argument(ir, value)),
            };
            match step {
                Step::From(earlier) => value = earlier,
                Step::End(home) => return Self { home, ..source },
            }
        }
        source
    }

    fn step(&mut self, ir: &Ir, op: Op, value: Value, stop_at_dummy: bool) -> Step {
        let (ty, first) = (value.ty(ir), || op.operand(ir, 0));
        match op.def(ir).name {
            "fir.alloca" | "fir.allocmem" => Step::End(Home::Local(value)),
            "fir.address_of" => {
                self.pointer |= is_pointer_address(ty);
                let symbol = op.attr(ir, "symbol").and_then(Attr::as_symbol);
                Step::End(symbol.map_or(Home::Unknown, Home::Global))
            }
            "hlfir.declare" | "fir.declare" => {
                self.note_attributes(ir, op);
                self.declaration.get_or_insert(op);
                if Variable(op).is(ir, "host_assoc") {
                    Step::End(Home::Host(op.result(ir)))
                } else if stop_at_dummy && !op.named_operands(ir, "dummy_scope").is_empty() {
                    Step::End(Home::Dummy(op.result(ir)))
                } else {
                    Step::From(first())
                }
            }
            "hlfir.associate" if first().ty(ir).is_trivial() => {
                Step::End(Home::Local(op.result(ir)))
            }
            "hlfir.associate" | "hlfir.as_expr" | "fir.pack_array" => Step::From(first()),
            // Like Flang, it looks through one descriptor in memory and no more.
            "fir.load" if ty.is_box() && self.is_data && !self.through_descriptor => {
                self.through_descriptor = true;
                self.pointer |= ty.is_pointer();
                Step::From(first())
            }
            "hlfir.designate" => {
                self.note_attributes(ir, op);
                Step::From(first())
            }
            "fir.embox" | "fir.rebox" | "fir.box_addr" | "fir.array_coor" | "fir.coordinate_of"
            | "fir.convert" => {
                self.pointer |= is_pointer_address(ty);
                Step::From(first())
            }
            _ if ty.is_expr() && allocates(ir, op, value) => Step::End(Home::Local(value)),
            _ => Step::End(Home::Unknown),
        }
    }

    fn note_attributes(&mut self, ir: &Ir, op: Op) {
        if op.attr(ir, "fortran_attrs").is_some() {
            let is = |attribute| Variable(op).is(ir, attribute);
            self.pointer |= is("pointer");
            self.target |= is("target");

            self.captured |= is("internal_assoc");
        }
    }

    fn argument(&mut self, ir: &Ir, value: Value) -> Home {
        let owner = value.block(ir).filter(|block| block.is_entry(ir)).and_then(|b| b.owner(ir));
        match owner {
            Some(op) if op.is::<hlfir::EvalInMem>(ir) => Home::Local(value),
            Some(op) if op.is::<func::Func>(ir) => {
                self.target |= argument_attr(ir, value, "fir.target").is_some();
                self.pointer |= is_pointer_address(value.ty(ir));
                Home::Dummy(value)
            }
            _ => Home::Unknown,
        }
    }
}

/// An attribute of a function's argument.
pub fn argument_attr(ir: &Ir, argument: Value, name: &str) -> Option<Attr> {
    let all = argument.block(ir)?.owner(ir)?.attr(ir, "arg_attrs")?.as_array()?;
    all.get(argument.position(ir))?.get(name)
}

fn allocates(ir: &Ir, op: Op, value: Value) -> bool {
    let mut effects = firlab_ir::Effects::default();
    op.own_effects(ir, &mut effects);
    effects.0.iter().any(|one| one.access == firlab_ir::Access::Allocate && one.on == Some(value))
}

/// The address of a POINTER's descriptor, or of a bare `!fir.ptr`.
fn is_pointer_address(ty: Type) -> bool {
    ty.pointee().is_some_and(|held| held.is_pointer() || matches!(held.kind(), TypeKind::Ptr(_)))
}
