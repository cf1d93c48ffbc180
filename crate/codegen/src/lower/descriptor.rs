//! Reading and writing the fields of a descriptor, wherever `firlab_abi` says that they lie.
//!
//! In a function a box is the address of a descriptor. In the initialiser of a global, where there
//! is no memory, it is the descriptor itself.

use firlab_abi::descriptor::{self, Field, Format};
use firlab_abi::{FirType, TypeCode, names};
use firlab_dialects::llvm::{self, GepIndex};
use firlab_ir::{Attr, Op, Result, Type, Value};
use smallvec::SmallVec;

use super::Lowering;

#[derive(Clone, Copy)]
pub struct Boxed {
    /// The descriptor or its address.
    pub value: Value,
    /// The FIR type of the box.
    pub ty: Type,
    /// The LLVM type of the descriptor.
    pub layout: Type,
}

impl Boxed {
    pub fn path(self, field: Field) -> SmallVec<[i64; 4]> {
        field.llvm_path(Format::of(self.ty).rank).into_iter().map(|at| at as i64).collect()
    }
}

/// The values that go into the header of a new descriptor, where its type does not give them.
pub struct Header {
    pub elem_len: Value,
    pub type_code: Value,
    /// The `extra` of the descriptor that the new one is made from.
    pub extra: Option<Value>,
    pub allocator: u8,
    pub derived_type: Option<Value>,
    /// The element type whose type descriptor is wanted, if `derived_type` is `None`.
    pub element: Type,
}

impl Lowering<'_, '_> {
    /// The box that an old value is, or refers to.
    pub fn boxed(&mut self, old: Value) -> Result<Boxed> {
        let ty = old.ty(self).unwrap_ref();
        if !ty.is_box() {
            return Err(self.unsupported(format_args!("{ty:#} in place of a box")));
        }
        Ok(Boxed { value: self.get(old), ty, layout: self.stored_type(ty)? })
    }

    pub fn field_address(&mut self, boxed: Boxed, path: &[GepIndex]) -> Value {
        let mut indices: SmallVec<[_; 4]> = SmallVec::from_slice(&[GepIndex::Constant(0)]);
        indices.extend_from_slice(path);
        self.gep(boxed.value, boxed.layout, &indices)
    }

    pub fn load_field(&mut self, address: Value, ty: Type) -> Value {
        llvm::Load::draft(ty, address).attr("tbaa", self.descriptor_tag()).value(self)
    }

    pub fn read(&mut self, boxed: Boxed, field: Field) -> Result<Value> {
        let path = boxed.path(field);
        let lacks = |_| self.error(format_args!("a descriptor of {:#} has no `{field}`", boxed.ty));
        let ty = llvm::member_at(boxed.layout, &path).map_err(lacks)?;
        if boxed.value.ty(self) != Type::LLVM_PTR {
            return Ok(self.extract(boxed.value, &path));
        }
        let path: SmallVec<[_; 4]> = path.iter().map(|&at| GepIndex::Constant(at as i32)).collect();
        let address = self.field_address(boxed, &path);
        Ok(self.load_field(address, ty))
    }

    /// An integer field at another width.
    pub fn read_as(&mut self, boxed: Boxed, field: Field, ty: Type) -> Result<Value> {
        self.read(boxed, field).map(|value| self.resize(value, ty, true))
    }

    pub fn write(&mut self, boxed: &mut Boxed, field: Field, value: Value) {
        let value = match field {
            Field::BaseAddr | Field::DerivedType => value,
            _ => self.resize(value, Type::int(8 * field.size() as u32), true),
        };
        boxed.value = self.put(boxed.value, &boxed.path(field), value);
    }

    fn write_constant(&mut self, boxed: &mut Boxed, field: Field, value: impl Into<i64>) {
        let value = self.int(value.into(), Type::I32);
        self.write(boxed, field, value);
    }

    /// The bytes of a descriptor, which for an assumed rank depend on the rank that it has.
    pub fn descriptor_size(&mut self, boxed: Boxed) -> Result<Value> {
        let format = Format::of(boxed.ty);
        if !boxed.ty.is_assumed_rank() {
            return Ok(self.int(format.size() as i64, Type::I32));
        }
        let scalar = self.int(Format { rank: 0, ..format }.size() as i64, Type::I32);
        let rank = self.read_as(boxed, Field::Rank, Type::I32)?;
        let each = self.int(descriptor::DIM_SIZE as i64, Type::I32);
        let dims = self.mul(each, rank);
        Ok(self.binary::<llvm::Add>(scalar, dims))
    }

    /// The header for elements of a type, given the new length of a character that has none fixed.
    pub fn header_for(&mut self, element: Type, len: Option<Value>) -> Result<Header> {
        let code =
            self.target.type_code(element).or(element.is_boxproc().then_some(TypeCode::C_PTR));
        let code = code.ok_or_else(|| self.unsupported(format_args!("a box of {element:#}")))?;
        let type_code = self.int(code.0.into(), Type::I32);
        let elem_len = self.element_bytes(element, len)?;
        Ok(Header { elem_len, type_code, extra: None, allocator: 0, derived_type: None, element })
    }

    pub fn element_bytes(&mut self, element: Type, len: Option<Value>) -> Result<Value> {
        let size = self.fixed_size(element)?;
        let size = self.i64(size);
        if !element.has_dynamic_len() {
            return Ok(size);
        }
        let len = len.ok_or_else(|| self.error("the length of the characters is not given"))?;
        let len = self.resize(len, Type::I64, true);
        Ok(self.mul(size, len))
    }

    /// Takes the dynamic type from another descriptor.
    pub fn take_dynamic_type(&mut self, header: &mut Header, from: Boxed) -> Result {
        header.elem_len = self.read(from, Field::ElemLen)?;
        header.type_code = self.read_as(from, Field::Type, Type::I32)?;
        Ok(())
    }

    /// A descriptor with all but its address and dimensions.
    pub fn new_descriptor(&mut self, ty: Type, header: Header) -> Result<Boxed> {
        if ty.is_assumed_rank() {
            return Err(self.unsupported("making a box of assumed rank"));
        }
        let (layout, format) = (self.stored_type(ty)?, Format::of(ty));
        let mut boxed = Boxed { value: self.undef(layout), ty, layout };
        self.write(&mut boxed, Field::ElemLen, header.elem_len);
        self.write_constant(&mut boxed, Field::Version, descriptor::VERSION);
        self.write_constant(&mut boxed, Field::Rank, format.rank as i64);
        self.write(&mut boxed, Field::Type, header.type_code);
        self.write_constant(&mut boxed, Field::Attribute, ty.attribute() as i64);
        let has_addendum = format.addendum.is_some();
        match header.extra {
            Some(extra) => {
                let extra = self.with_addendum_flag(extra, has_addendum);
                self.write(&mut boxed, Field::Extra, extra);
            }
            None => {
                let extra = descriptor::extra(has_addendum, header.allocator);
                self.write_constant(&mut boxed, Field::Extra, extra);
            }
        }
        if has_addendum {
            let derived_type = match header.derived_type {
                Some(known) => known,
                None => self.type_descriptor(header.element)?,
            };
            self.write(&mut boxed, Field::DerivedType, derived_type);
            let zero = self.i64(0);
            self.write(&mut boxed, Field::LenParam(0), zero);
        }
        Ok(boxed)
    }

    fn with_addendum_flag(&mut self, extra: Value, on: bool) -> Value {
        let byte =
            Type::new(firlab_ir::TypeKind::Int { width: 8, sign: firlab_ir::Signedness::Unsigned });
        let mask = if on { descriptor::ADDENDUM_FLAG } else { !descriptor::ADDENDUM_FLAG };
        let mask = self.constant(Attr::int(mask, byte), Type::I8);
        if on {
            self.binary::<llvm::Or>(extra, mask)
        } else {
            self.binary::<llvm::And>(extra, mask)
        }
    }

    /// Ends a new descriptor with its address, and makes it the op's result.
    pub fn give_descriptor(&mut self, op: Op, mut boxed: Boxed, base: Value) -> Result {
        self.write(&mut boxed, Field::BaseAddr, base);
        let placed = self.in_memory(boxed.value);
        self.give(op, [placed])
    }

    /// A descriptor as a box: in a function, the address of a copy.
    pub fn in_memory(&mut self, descriptor: Value) -> Value {
        let Some(place) = self.descriptor_slot(descriptor.ty(self)) else { return descriptor };
        llvm::Store::draft(descriptor, place).attr("tbaa", self.descriptor_tag()).insert(self);
        place
    }

    /// The address of the global that describes a derived type; for any other type, null.
    pub fn type_descriptor(&mut self, element: Type) -> Result<Value> {
        let Some(record) = element.as_record() else { return Ok(self.null()) };
        let mut name = names::type_descriptor(record.name()).unwrap_or_default();
        if self.shared.renamed_descriptors {
            name = names::assembly_name(&name);
        }
        if self.symbols.get(&name).is_some() {
            return Ok(self.address_of(Attr::symbol(&name)));
        }
        // The types that describe types are not described themselves.
        let own = |name: names::Name| name.modules.first() == Some(&"__fortran_type_info");
        if names::Name::parse(record.name()).is_some_and(own) {
            return Ok(self.null());
        }
        let error = self.error(format_args!(
            "runtime derived type info descriptor was not generated for {}",
            names::demangle(record.name())
        ));
        Err(error.note(format_args!("the module should hold the global @{name}")))
    }
}
