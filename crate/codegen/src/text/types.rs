//! The text of types, made once for each.

use firlab_ir::{Record, Type, TypeKind};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::spelling::Spell;

#[derive(Default)]
pub struct Types {
    texts: FxHashMap<Type, Box<str>>,
    named: IndexMap<&'static str, &'static Record, FxBuildHasher>,
    /// A type that was met and that LLVM lacks.
    pub foreign: Option<Type>,
}

impl Types {
    #[inline]
    pub fn write(&mut self, out: &mut String, ty: Type) {
        match () {
            () if ty == Type::LLVM_PTR => out.push_str("ptr"),
            () if ty == Type::I64 => out.push_str("i64"),
            () if ty == Type::I32 => out.push_str("i32"),
            () => self.write_any(out, ty),
        }
    }

    fn write_any(&mut self, out: &mut String, ty: Type) {
        if let Some(text) = self.texts.get(&ty) {
            return out.push_str(text);
        }
        let start = out.len();
        match *ty.kind() {
            TypeKind::Int { width, .. } => _ = out.put("i").number(width),
            TypeKind::Float(kind) => {
                out.put(["half", "bfloat", "float", "double", "x86_fp80", "fp128"][kind as usize]);
            }
            TypeKind::LlvmPtr(space) => _ = out.put("ptr addrspace(").number(space).put(")"),
            TypeKind::LlvmVoid => out.push_str("void"),
            TypeKind::LlvmArray { len, element } => {
                self.write(out.put("[").number(len).put(" x "), element);
                out.put("]");
            }
            TypeKind::Vector { shape: &[Some(len)], element } => {
                self.write(out.put("<").number(len).put(" x "), element);
                out.put(">");
            }
            TypeKind::LlvmStruct { fields, packed } => self.write_struct(out, fields, packed),
            TypeKind::LlvmNamed(record) => {
                self.named.entry(record.name()).or_insert(record);
                out.name("%", record.name());
            }
            TypeKind::LlvmFunction { result, inputs, variadic } => {
                self.write(out, result);
                self.write_list(out.put(" ("), inputs);
                out.put_if(variadic && !inputs.is_empty(), ", ").put_if(variadic, "...").put(")");
            }
            _ => self.foreign = Some(ty),
        }
        self.texts.insert(ty, out[start..].into());
    }

    pub fn write_list(&mut self, out: &mut String, types: &[Type]) {
        for (position, &ty) in types.iter().enumerate() {
            self.write(out.put_if(position > 0, ", "), ty);
        }
    }

    fn write_struct(&mut self, out: &mut String, fields: &[Type], packed: bool) {
        self.write_list(out.put_if(packed, "<").put("{").put_if(!fields.is_empty(), " "), fields);
        out.put_if(!fields.is_empty(), " ").put("}").put_if(packed, ">");
    }

    /// Defines the named structs that were used, and those that they hold.
    pub fn define_named(&mut self, out: &mut String) {
        let mut done = 0;
        while let Some((&name, &record)) = self.named.get_index(done) {
            out.put_if(done == 0, "\n").name("%", name).put(" = type ");
            let fields = Vec::from_iter(record.fields().iter().map(|field| field.ty));
            match record.body() {
                Some(body) => self.write_struct(out, &fields, body.packed),
                None => out.push_str("opaque"),
            }
            out.put("\n");
            done += 1;
        }
    }
}

/// How a type is written in the name of an overloaded intrinsic.
pub fn mangle(out: &mut String, ty: Type) {
    match *ty.kind() {
        TypeKind::Int { width, .. } => _ = out.put("i").number(width),
        TypeKind::Float(kind) => out.push_str(kind.name()),
        TypeKind::LlvmPtr(space) => _ = out.put("p").number(space),
        TypeKind::Vector { shape: &[Some(len)], element } => {
            mangle(out.put("v").number(len), element)
        }
        _ => {}
    }
}

/// How many members an array, vector or struct has.
pub fn member_count(ty: Type) -> Option<u64> {
    match *ty.kind() {
        TypeKind::LlvmArray { len, .. } => Some(len),
        TypeKind::Vector { shape: &[len], .. } => len?.try_into().ok(),
        TypeKind::LlvmStruct { fields, .. } => Some(fields.len() as u64),
        TypeKind::LlvmNamed(record) => Some(record.fields().len() as u64),
        _ => None,
    }
}

/// The type of a member that exists.
pub fn member_type(ty: Type, index: u64) -> Type {
    firlab_dialects::llvm::member(ty, index as i64).unwrap_or_else(|| ty.lane())
}
