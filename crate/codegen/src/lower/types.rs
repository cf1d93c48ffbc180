//! The LLVM type of each FIR type.

use firlab_abi::descriptor::{Field, Format};
use firlab_abi::{FirType, names};
use firlab_dialects::llvm::{self, FunctionType};
use firlab_ir::{Extent, Record, RecordBody, Result, Type, TypeKind, intern_list};
use rustc_hash::FxHashMap;

use super::Lowering;

/// The types that are worked out, as they lie in memory.
#[derive(Default)]
pub struct Types {
    stored: FxHashMap<Type, Type>,
    /// A record is one struct, before and after `boxed-procedure` has renamed it.
    named: FxHashMap<&'static str, Type>,
}

pub fn structure(fields: &[Type]) -> Type {
    Type::new(TypeKind::LlvmStruct { fields: intern_list(fields), packed: false })
}

fn array(len: u64, element: Type) -> Type {
    Type::new(TypeKind::LlvmArray { len, element })
}

fn descriptor(Format { rank, addendum }: Format) -> Type {
    let scalar = |field: Field| match field {
        Field::BaseAddr => Type::LLVM_PTR,
        _ => Type::int(8 * field.size() as u32),
    };
    let mut fields = Vec::from(Field::HEADER.map(scalar));
    fields.extend((rank > 0).then(|| array(rank as u64, array(3, Type::I64))));
    if let Some(len_params) = addendum {
        fields.extend([Type::LLVM_PTR, array(len_params.max(1) as u64, Type::I64)]);
    }
    structure(&fields)
}

/// The leading extents of an array that its LLVM type holds, and the others. An element whose size
/// is not fixed leaves none to the type.
pub fn split_extents(ty: Type) -> (&'static [Extent], &'static [Extent]) {
    let Some((shape, element)) = ty.as_array() else { return (&[], &[]) };
    let fixed = shape.iter().take_while(|extent| extent.is_some()).count();
    shape.split_at(if element.has_dynamic_size() { 0 } else { fixed })
}

impl Lowering<'_, '_> {
    /// The type of a value. A box is the address of its descriptor.
    pub fn value_type(&mut self, ty: Type) -> Result<Type> {
        match ty.kind() {
            TypeKind::Box { .. } | TypeKind::Ref { .. } => Ok(Type::LLVM_PTR),
            _ => self.stored_type(ty),
        }
    }

    /// The type of what lies in memory. A box is its descriptor.
    pub fn stored_type(&mut self, ty: Type) -> Result<Type> {
        if let Some(&known) = self.shared.types.stored.get(&ty) {
            return Ok(known);
        }
        let converted = self.convert_type(ty)?;
        self.shared.types.stored.insert(ty, converted);
        Ok(converted)
    }

    fn convert_type(&mut self, ty: Type) -> Result<Type> {
        use TypeKind as K;
        let kinds = &self.target.kinds;
        Ok(match *ty.kind() {
            K::Int { width, .. } => Type::int(width),
            K::Index | K::Len => Type::I64,
            K::Field | K::DummyScope => Type::I32,
            K::KindInt(kind) | K::KindUnsigned(kind) => Type::int(kinds.integer_bits(kind)),
            K::Logical(kind) => Type::int(kinds.logical_bits(kind)),
            K::Char { kind, len } => {
                let unit = Type::int(kinds.character_bits(kind));
                len.map_or(unit, |len| array(len.max(0) as u64, unit))
            }
            K::Complex(part) => structure(&[self.stored_type(part)?; 2]),
            K::Ref { .. } | K::Ptr(_) | K::Heap(_) | K::RawPtr(_) => Type::LLVM_PTR,
            K::Function { .. } | K::BoxProc(_) | K::TypeDesc(_) => Type::LLVM_PTR,
            K::Box { .. } => descriptor(Format::of(ty)),
            K::BoxChar(_) => structure(&[Type::LLVM_PTR, Type::I64]),
            K::None | K::Void => structure(&[]),
            K::Tuple(members) => structure(&self.stored_types(members.iter().copied())?),
            K::Array { element, .. } => {
                let rows = split_extents(ty).0.iter().flatten();
                rows.fold(self.stored_type(element)?, |row, &len| array(len.max(0) as u64, row))
            }
            K::Record(record) => self.convert_record(record)?,
            K::Vector { element, .. } => ty.with_lane(self.stored_type(element)?),
            K::FirVector { len, element } => Type::vector(len as usize, self.stored_type(element)?),
            _ if llvm::is_compatible(ty) => ty,
            _ => return Err(self.unsupported(format_args!("a value of type {ty:#}"))),
        })
    }

    fn stored_types(&mut self, types: impl Iterator<Item = Type>) -> Result<Vec<Type>> {
        types.map(|ty| self.stored_type(ty)).collect()
    }

    fn convert_record(&mut self, record: &'static Record) -> Result<Type> {
        if !record.len_params().is_empty() {
            return Err(self.unsupported("a derived type with length parameters"));
        }
        let types = self.stored_types(record.fields().iter().map(|field| field.ty))?;
        let fields = types.into_iter().map(|ty| firlab_ir::Field { name: "", ty }).collect();
        let name = names::without_conversion_suffix(record.name());
        Ok(*self.shared.types.named.entry(name).or_insert_with(|| {
            let named = Record::declare(name);
            named.define(RecordBody { len_params: Vec::new(), fields, packed: record.is_packed() });
            Type::new(TypeKind::LlvmNamed(named))
        }))
    }

    /// The one type that stands for a function's results.
    pub fn packed_results(&mut self, results: &[Type]) -> Result<Option<Type>> {
        Ok(match *results {
            [] => None,
            [only] => Some(self.value_type(only)?),
            _ => Some(structure(&self.value_types(results)?)),
        })
    }

    pub fn function_type(&mut self, inputs: &[Type], results: &[Type]) -> Result<FunctionType> {
        let inputs = intern_list(&self.value_types(inputs)?);
        Ok(FunctionType { inputs, result: self.packed_results(results)?, variadic: false })
    }

    fn value_types(&mut self, types: &[Type]) -> Result<Vec<Type>> {
        types.iter().map(|&ty| self.value_type(ty)).collect()
    }

    /// The bytes of the part of a type that is fixed: one row of an array whose outer extents are
    /// not, or one character of a string whose length is not.
    pub fn fixed_size(&mut self, ty: Type) -> Result<i64> {
        let stored = self.stored_type(ty)?;
        let refuse = |why| self.error(format_args!("cannot lay out {ty:#}: {why}"));
        self.target.size(stored).map(|size| size as i64).map_err(refuse)
    }
}
