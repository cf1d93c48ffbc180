//! Questions about an array's bounds and layout, and copies of descriptors of any rank.

use firlab_abi::descriptor::Field;
use firlab_abi::{Category, Dim};

use crate::derived::derived_scalar;
use crate::{Array, Machine, Ptr, Result, Stream, entries};

entries! { ENTRIES:
    "_FortranASize" => |m: &mut dyn Machine, at| Ok(Array::read(m, at)?.dims.iter().fold(1i64, |size, dim| size.wrapping_mul(dim.extent))),
    "_FortranASizeDim" => |m: &mut dyn Machine, at, dim| Ok(dimension(m, at, dim)?.extent),
    "_FortranALboundDim" => |m: &mut dyn Machine, at, dim| Ok(lower(&dimension(m, at, dim)?)),
    "_FortranALbound" => |m: &mut dyn Machine, result, at, kind| list(m, result, at, kind, lower),
    "_FortranAUbound" => |m: &mut dyn Machine, result, at, kind| list(m, result, at, kind, |dim| lower(dim).wrapping_add(dim.extent).wrapping_sub(1)),
    "_FortranAShape" => |m: &mut dyn Machine, result, at, kind| list(m, result, at, kind, |dim| dim.extent),
    "_FortranAIsContiguous" => |m: &mut dyn Machine, at| is_contiguous(m, at, i32::MAX),
    "_FortranAIsContiguousUpTo" => is_contiguous,
    "_FortranAIsAssumedSize" => |m: &mut dyn Machine, at| Ok(Array::read(m, at)?.dims.last().is_some_and(|dim| dim.extent == -1)),
    "_FortranACopyAndUpdateDescriptor" => copy_and_update,
    "_FortranAShowDescriptor" => show,
}

fn lower(dim: &Dim) -> i64 {
    if dim.extent == 0 { 1 } else { dim.lower_bound }
}

fn dimension(m: &dyn Machine, at: Ptr, dim: i32) -> Result<Dim> {
    let array = Array::read(m, at)?;
    Ok(array.dims[array.dimension(dim, "SIZE")?])
}

fn list(m: &mut dyn Machine, result: Ptr, at: Ptr, kind: i32, of: fn(&Dim) -> i64) -> Result {
    let (array, size) = (Array::read(m, at)?, u64::from(kind as u8));
    (0..)
        .zip(&array.dims)
        .try_for_each(|(index, dim)| m.write_int(result + index * size, size, of(dim)))
}

fn is_contiguous(m: &mut dyn Machine, at: Ptr, dims: i32) -> Result<bool> {
    let mut array = Array::read(m, at)?;
    array.dims.truncate(dims as usize);
    Ok(array.is_contiguous() || array.elem_len == 0)
}

/// `bounds` is 0 to keep the lower bounds, 1 to set them to 1, and 2 to set them to 0.
fn copy_and_update(
    m: &mut dyn Machine,
    to: Ptr,
    from: Ptr,
    ty: Ptr,
    attribute: i8,
    bounds: i32,
) -> Result {
    let mut array = Array::read(m, from)?;
    if !ty.is_null() {
        let scalar = derived_scalar(m, ty)?;
        array.addendum.clone_from(&scalar.addendum);
        array.take_type(&scalar);
    }
    (array.at, array.attribute) = (to, attribute as u8);
    if bounds != 0 {
        array.dims.iter_mut().for_each(|dim| dim.lower_bound = (bounds == 1).into());
    }
    array.store(m)
}

/// Writes every field to standard error, for the module `flang_debug`.
fn show(m: &mut dyn Machine, at: Ptr) -> Result {
    let array = Array::read(m, at)?;
    let address = |at: u64| if at == 0 { "(nil)".into() } else { format!("{at:#x}") };
    let ty = match array.type_code.category_and_kind() {
        Some((Category::Derived, _)) => " \"DERIVED\"".into(),
        Some((category, kind)) => {
            format!(" \"{}(kind={kind})\"", category.keyword().to_uppercase())
        }
        None => String::new(),
    };
    let attribute = ["", " (pointer) ", " (allocatable)"].get(usize::from(array.attribute));
    let mut lines = vec![
        format!("Descriptor @ {}:", address(at.0)),
        format!("  base_addr {}", address(array.base_addr)),
        format!("  elem_len  {}", array.elem_len),
        format!("  version   {}", array.version),
        format!("  rank      {}{}", array.rank(), if array.rank() == 0 { " (scalar)" } else { "" }),
        format!("  type      {}{ty}", array.type_code.0),
        format!("  attribute {}{}", array.attribute, attribute.unwrap_or(&"")),
        format!("  extra     {}", array.get(Field::Extra)),
        format!("    addendum  {}", u8::from(array.addendum.is_some())),
        format!("    alloc_idx {}", array.allocator),
    ];
    for (at, Dim { lower_bound, extent, stride }) in array.dims.iter().enumerate() {
        lines.push(format!("  dim[{at}] lower_bound {lower_bound}"));
        lines.push(format!("         extent      {extent}\n         sm          {stride}"));
    }
    if array.addendum.is_some() {
        lines.push(format!("  derivedType @ {}", address(array.derived().0)));
    }
    m.print(Stream::Error, (lines.join("\n") + "\n").as_bytes())
}
