//! Describes a descriptor from its bytes.

use firlab_abi::descriptor::{Field, Format, MAX_RANK};
use firlab_abi::{self as abi, Descriptor, Target};
use firlab_api::descriptor::{BytesError, Description};
use firlab_api::timeline::Severity;
use firlab_ir::Type;

use super::fields::{Fields, finding};
use super::sym::Sym;
use super::view::{Axis, Element, Pick, View};
use super::{dump, picture, printed};

/// Far more than a debugger prints of any descriptor.
const PASTE_BYTES: usize = 1 << 16;
pub const MADE_UP: &str = ", a parent that would give these strides";

/// Describes bytes that are given as a debugger or a dump tool prints them.
pub fn pasted_bytes(text: &str) -> Result<Description, BytesError> {
    let Some(named) = printed::fields(text) else {
        return bytes(&dump::parse(text).or_else(|error| printed::words(text).ok_or(error))?);
    };
    let named = named.map_err(|message| BytesError { position: None, message })?;
    // C's struct does not declare the addendum, so it is no fault that a debugger leaves it out.
    let mut whole = named.clone();
    whole.resize(Descriptor::decode(&named).map_or(0, |it| it.format().size() as usize), 0);
    let description = described(&named, Descriptor::check_bytes(&whole))?;
    Ok(Description { title: "printed fields".into(), ..description })
}

/// Whether a text that is no IR is a descriptor from a debugger.
pub fn looks_pasted(text: &str) -> bool {
    let dumped = || dump::parse(text).ok().or_else(|| printed::words(text));
    text.len() <= PASTE_BYTES
        && (text.contains("elem_len = ") && printed::fields(text).is_some()
            || dumped().is_some_and(|bytes| Descriptor::decode(&bytes).is_some()))
}

pub fn bytes(bytes: &[u8]) -> Result<Description, BytesError> {
    described(bytes, Descriptor::check_bytes(bytes))
}

fn described(bytes: &[u8], mut findings: Vec<abi::Finding>) -> Result<Description, BytesError> {
    let Some(descriptor) = Descriptor::decode(bytes) else {
        return Err(BytesError { position: None, message: findings.remove(0).message });
    };
    let rank = descriptor.dims.len();
    let format =
        if rank > MAX_RANK { Format { rank: 0, addendum: None } } else { descriptor.format() };
    let fields = Fields {
        format,
        value: &|field| field.read(bytes, rank).map_or_else(|| Sym::named("?"), Sym::from),
        first: "the first element".into(),
        type_name: None,
    };
    let mut description = fields.describe(format!("{} bytes", bytes.len()));
    let misread = |found: &abi::Finding| {
        found.severity == abi::Severity::Error
            && matches!(
                found.field,
                None | Some(Field::Version | Field::Rank | Field::Extent(_) | Field::LowerBound(_))
            )
    };
    if descriptor.base_addr != 0 && !findings.iter().any(misread) {
        let mut picture = picture::draw(&Target::default(), &view("a", &descriptor), None);
        picture.caption += MADE_UP;
        description.picture = Some(picture);
    }
    let convert = |found: abi::Finding| {
        let severity = match found.severity {
            abi::Severity::Error => Severity::Error,
            abi::Severity::Warning => Severity::Warning,
            abi::Severity::Note => Severity::Remark,
        };
        finding(severity, found.field, found.message)
    };
    description.findings = findings.into_iter().map(convert).collect();
    Ok(description)
}

/// Bytes do not name their parent, so this makes up one whose section has the same strides.
pub fn view(name: &str, descriptor: &Descriptor) -> View {
    let dims = &descriptor.dims;
    let len = descriptor.elem_len as i64;
    let (mut axes, mut picks) = (Vec::new(), Vec::new());
    for (at, dim) in dims.iter().enumerate() {
        let whole = |bytes: i64| (len > 0 && bytes != 0 && bytes % len == 0).then(|| bytes / len);
        let step = whole(dim.stride).filter(|_| at == 0);
        let column = step.and(dims.get(1)).and_then(|next| whole(next.stride)?.checked_abs());
        let step = step.unwrap_or(if dim.stride < 0 { -1 } else { 1 });
        let span = step.saturating_abs().saturating_mul(dim.extent.max(1) - 1).saturating_add(1);
        let extent = if dim.extent < 0 { -1 } else { span.max(column.unwrap_or(0)) };
        axes.push(Axis::from(&abi::Dim { extent, stride: dim.stride.wrapping_div(step), ..*dim }));
        let first = Sym::from(dim.lower_bound) + if step < 0 { span - 1 } else { 0 };
        picks.push(Pick { first, along: Some((at, step.into())) });
    }
    let element = Element { len: len.into(), ..Element::dynamic(Type::NONE, "") };
    let whole = View::whole(name.into(), (descriptor.base_addr as i64).into(), element, axes);
    View { axes: dims.iter().map(Axis::from).collect(), picks, ..whole }
}
