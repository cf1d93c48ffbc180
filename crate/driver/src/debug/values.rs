//! Values and types as a Fortran programmer would write them.

use firlab_abi::{Attribute, Category, FirType};
use firlab_ir::{Float, FloatKind, Type, bits};
use firlab_vm::Ptr;

use super::object::{Found, Object, Reader, UNDEFINED};
use crate::describe::{element_name, joined, subscripted};

/// The most elements or components, and the most characters, in one line.
const PARTS: usize = 8;
const CHARACTERS: u64 = 80;

fn clipped(mut parts: impl Iterator<Item = String>) -> String {
    let listed = Vec::from_iter(parts.by_ref().take(PARTS));
    joined(listed.into_iter().chain(parts.next().map(|_| "…".into())))
}

impl Reader<'_> {
    /// `depth` is how many levels of parts are written out.
    pub fn value(self, found: &Found, depth: usize) -> String {
        let object = match found {
            Ok(object) => object,
            Err(why) => return (*why).into(),
        };
        let inner = |part: &Found| match self.value(part, depth - 1) {
            value if value == UNDEFINED => "?".into(),
            value => value,
        };
        if object.address().is_null() {
            let is_pointer = object.layout.attribute == Attribute::Pointer as u8;
            if is_pointer { "disassociated" } else { "not allocated" }.into()
        } else if depth == 0 && (object.is_array() || object.ty.is_record()) {
            "…".into()
        } else if object.is_array() {
            format!("[{}]", clipped(object.elements().map(|(_, element)| inner(&Ok(element)))))
        } else if object.ty.is_record() {
            let parts = self.components(object).into_iter();
            format!(
                "({})",
                clipped(parts.map(|(name, _, part)| format!("{name}={}", inner(&part))))
            )
        } else {
            self.scalar(object).unwrap_or_else(Into::into)
        }
    }

    fn scalar(self, object: &Object) -> Result<String, &'static str> {
        let (at, len) = (object.address(), object.layout.elem_len);
        if let Some(kind) = object.ty.as_float() {
            return self.real(at, kind);
        } else if let Some(kind) = object.ty.complex_part().and_then(Type::as_float) {
            return Ok(format!("({}, {})", self.real(at, kind)?, self.real(at + len / 2, kind)?));
        } else if let Some((kind, _)) = object.ty.as_char() {
            return self.string(at, kind.clamp(1, 4).into(), len);
        }
        let bytes = self.bytes(at, len.clamp(1, 16))?;
        let (word, width) = (bits::from_bytes(bytes), 8 * bytes.len() as u32);
        Ok(match self.target.category_and_kind(object.ty) {
            Some((Category::Logical, _)) => if word == 0 { ".false." } else { ".true." }.into(),
            Some((Category::Integer, _)) => bits::signed(word, width).to_string(),
            Some((Category::Unsigned, _)) => word.to_string(),
            _ => format!("{word:#x}"),
        })
    }

    fn real(self, at: Ptr, kind: FloatKind) -> Result<String, &'static str> {
        let value =
            Float { kind, bits: bits::from_bytes(self.bytes(at, u64::from(kind.bits() / 8))?) };
        let double = value.to_f64();
        Ok(match kind {
            FloatKind::F16 | FloatKind::BF16 | FloatKind::F32 => format!("{:?}", double as f32),
            _ if value.is_finite() && !value.is_exactly(double) => value.to_string(),
            _ => format!("{double:?}"),
        })
    }

    /// A character that is undefined shows as `□`.
    fn string(self, at: Ptr, size: u64, bytes: u64) -> Result<String, &'static str> {
        let len = bytes / size;
        let codes = Vec::from_iter(
            (0..len.min(CHARACTERS)).map(|index| self.bytes(at + index * size, size)),
        );
        if let Some(Err(why)) = codes.first().filter(|_| codes.iter().all(Result::is_err)) {
            return Err(why);
        }
        let character = |code: &Result<&[u8], _>| match code
            .map(|code| char::from_u32(bits::from_bytes(code) as u32))
        {
            Ok(character) => {
                character.filter(|it| !it.is_control()).unwrap_or(char::REPLACEMENT_CHARACTER)
            }
            Err(_) => '□',
        };
        let text = String::from_iter(codes.iter().map(character));
        Ok(format!("'{text}'{}", if len > CHARACTERS { "…" } else { "" }))
    }

    /// Such as `real(4), dimension(1:8), pointer`. `declared` may be a descriptor's type.
    pub fn declaration(self, declared: Type, found: &Found) -> String {
        let live = found.as_ref().ok().filter(|object| !object.address().is_null());
        let ty = live.map_or(declared.element(), |object| object.ty);
        let kind = self.target.category_and_kind(ty).map_or(1, |(_, kind)| kind.max(1));
        let len = live.map(|object| (object.layout.elem_len / u64::from(kind)).to_string());
        let name = element_name(self.target, declared, ty, len);
        let mut parts = vec![name.unwrap_or("procedure".into())];
        let bounds = |dim: &firlab_abi::Dim| match dim.extent {
            -1 => format!("{}:*", dim.lower_bound),
            extent => format!(
                "{}:{}",
                dim.lower_bound,
                dim.lower_bound.wrapping_add(extent).wrapping_sub(1)
            ),
        };
        let bounds = match live {
            Some(object) => Vec::from_iter(object.layout.dims.iter().map(bounds)),
            None => vec![":".into(); declared.rank()],
        };
        parts.extend((!bounds.is_empty()).then(|| subscripted("dimension", bounds)));
        parts.extend(declared.is_pointer().then(|| "pointer".into()));
        parts.extend(declared.is_allocatable().then(|| "allocatable".into()));
        parts.join(", ")
    }
}
