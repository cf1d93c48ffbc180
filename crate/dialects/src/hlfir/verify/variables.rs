//! The rules for variables and their parts.

use firlab_abi::Attribute;
use firlab_abi::{FirType, HlfirType};
use firlab_ir::{Ir, Op, Result, Type, TypeKind, Verifier};

use crate::check::{fail, may_equal, or_absent, require};
use crate::fir::verify::{has_extents, shape_type, storage, variable};
use crate::hlfir::{Declare, Designate, EndAssociate, ParentComp};

/// The type that tells all about the variable in this memory.
fn variable_type(memory: Type, has_lower_bounds: bool) -> Type {
    let held = memory.unwrap_ref();
    let element = held.unwrap_array();
    let is_dynamic =
        held.has_dynamic_extents() || element.has_dynamic_len() || element.has_len_params();
    match held.as_char() {
        Some((kind, None)) => Type::new(TypeKind::BoxChar(kind)),
        _ if held.is_box() || !(has_lower_bounds || is_dynamic) => memory,
        _ => Type::new(TypeKind::Box {
            of: held,
            polymorphic: false,
            volatile: memory.is_volatile(),
        }),
    }
}

pub fn declare(ir: &Ir, op: Declare) -> Result {
    storage(ir, *op)?;
    let memory = op.memref(ir).ty(ir);
    let plain = match memory.is_box() && memory.is_pointer_or_allocatable() {
        true => memory.with_attribute(Attribute::Other),
        false => memory,
    };
    require! { ir, op, op.original(ir).ty(ir) == plain,
        "second result type must match input memref type, unless it is a box with heap or pointer attribute",
        "it is {:#}, but it is the memory as it came in: {plain:#}", op.original(ir).ty(ir)
    }
    let shape = shape_type(ir, *op);
    let wanted =
        variable_type(plain, shape.is_some_and(|ty| !matches!(ty.kind(), TypeKind::Shape(_))));
    require! { ir, op, op.variable(ir).ty(ir) == wanted,
        "first result type is inconsistent with variable properties: expected '{wanted}'",
        "it is {:#}; a variable has a descriptor exactly when its bounds or lengths do not follow \
         from its type", op.variable(ir).ty(ir)
    }
    require! { ir, op, !op.skip_rebox(ir) || memory.is_box(),
        "skip_rebox attribute must only be set when the input is a box",
        "{memory:#} has no descriptor to reuse"
    }
    variable(ir, *op)
}

/// `typeparams` gives every length parameter of a result with these elements.
pub fn all_lengths(ir: &Ir, op: Op, element: Type) -> Result {
    let given = op.named_operands(ir, "typeparams").len();
    let found = format_args!("`typeparams` has {given}, for a result of {element:#}");
    if element.is_char() {
        require! { ir, op, given == 1,
            "must be provided one length parameter when the result is a character",
            "{found}; its LEN is needed even where it is constant"
        }
    } else if let Some(record) = element.as_record().filter(|_| element.has_len_params()) {
        require! { ir, op, given == record.len_params().len(),
            "must be provided the same number of length parameters as in the result derived type",
            "{found}, which has {}", record.len_params().len()
        }
    } else {
        require! { ir, op, given == 0,
            "must not be provided length parameters if the result type does not have length parameters",
            "{found}; only CHARACTER and parameterized derived types have any"
        }
    }
    Ok(())
}

/// What the component and subscripts of a designator select.
struct Part {
    element: Type,
    rank: usize,
    /// It is a POINTER or ALLOCATABLE component as a whole.
    is_descriptor: bool,
}

fn selected_part(ir: &Ir, op: Designate) -> Result<Part> {
    let base = op.memref(ir).ty(ir).element_or_array();
    let kinds = op.is_triplet(ir).as_dense_array().unwrap_or_default();
    let (count, triplets) = (kinds.len(), kinds.iter().filter(|&&kind| kind != 0).count());
    let element = base.unwrap_array();
    let Some(name) = op.component(ir) else {
        require! { ir, op, count == 0 || count == base.rank(),
            "indices number must match memref rank",
            "found {count} subscripts for {base:#}; an array takes one per dimension"
        }
        let rank = if count == 0 { base.rank() } else { triplets };
        return Ok(Part { element, rank, is_descriptor: false });
    };
    let name = name.as_str().unwrap_or_default();
    let Some(record) = element.as_record() else {
        fail! { ir, op, "component must be provided only when the memref is a derived type",
            "{element:#} has no components, so it has no `{name}`"
        };
    };
    let Some((_, field)) = record.field(name) else {
        let names = Vec::from_iter(record.fields().iter().map(|field| field.name));
        fail! { ir, op, "component \"{name}\" is not a component of memref element type '{element}'",
            "its components are: {}", names.join(", ")
        };
    };
    let held = field.element_or_array();
    require! { ir, op, !(held.is_array() && base.is_array()) || count > 0 && triplets == 0,
        "indices must be provided and must not contain triplets when both memref and component are arrays",
        "at most one part of a designator has a rank above 0, and here the base does"
    }
    if count > 0 {
        require! { ir, op, held.is_array(),
            "indices must not be provided if component appears and is not an array component",
            "the subscripts apply to `{name}`, which is {field:#}"
        }
        let shape = op.component_shape(ir).map(|shape| shape.ty(ir));
        require! { ir, op, shape.is_some(),
            "component_shape must be provided when indexing a component",
            "the type of `{name}` does not hold its lower bounds"
        }
        require! { ir, op, has_extents(shape, held.rank()),
            "component_shape must be a fir.shape or fir.shapeshift with the rank of the component",
            "it is {}, but `{name}` has rank {}", or_absent(shape), held.rank()
        }
        require! { ir, op, count <= held.rank(),
            "indices number must match array component rank",
            "found {count} subscripts, but `{name}` has rank {}", held.rank()
        }
    }
    let rank = match count {
        _ if base.is_array() => base.rank(),
        0 => held.rank(),
        _ => triplets,
    };
    Ok(Part { element: held.unwrap_array(), rank, is_descriptor: field.is_box() && count == 0 })
}

pub fn designate(v: &Verifier, op: Designate) -> Result {
    let (base, result) = (op.memref(v).ty(v), op.variable(v).ty(v));
    require! { v, op, !v.options.strict_volatile || base.is_volatile() == result.is_volatile(),
        "volatility mismatch between memref and result type memref type: '{base}' result type: '{result}'",
        "a part of a variable is VOLATILE exactly when the variable is"
    }
    let Part { mut element, rank, is_descriptor } = selected_part(v, op)?;
    let bounds = op.substring(v).len();
    require! { v, op, bounds == 0 || element.is_char(),
        "memref or component must have character type if substring indices are provided",
        "{element:#} has no substrings"
    }
    require! { v, op, bounds == 0 || bounds == 2,
        "substring must contain 2 indices when provided",
        "found {bounds}; a substring has a first and a last position"
    }
    if op.complex_part(v).is_some() {
        let Some(part) = element.complex_part() else {
            fail! { v, op, "memref or component must have complex type if complex_part is provided",
                "{element:#} has no %RE or %IM"
            };
        };
        element = part;
    }
    require! { v, op, result.rank() == rank,
        "result type rank is not consistent with operands, expected rank {rank}",
        "the result is {result:#}; a triplet keeps its dimension, and a scalar subscript drops it"
    }
    require! { v, op, result.element() == element || result.element().is_char() && element.is_char(),
        "result element type is not consistent with operands, expected '{element}'",
        "the result is {result:#}"
    }
    if result.is_box_address() {
        require! { v, op, is_descriptor && bounds == 0 && op.complex_part(v).is_none(),
            "result type must only be a box address type if it designates a component that is a fir.box or fir.class and if there are no indices, substrings, and complex part",
            "only a whole component can be a POINTER or ALLOCATABLE; a part of one is neither"
        }
    } else {
        let shape = shape_type(v, *op);
        let found = std::fmt::from_fn(|f| {
            write!(f, "it is {}, and the result has rank {rank}", or_absent(shape))
        });
        require! { v, op, shape.is_some() == (rank > 0),
            "shape must be provided if and only if the result is an array that is not a box address",
            "{found}"
        }
        require! { v, op, rank == 0 || has_extents(shape, rank),
            "shape must be a fir.shape or fir.shapeshift with the rank of the result", "{found}"
        }
        all_lengths(v, *op, element)?;
    }
    require! { v, op,
        op.subscripts(v).count() == op.is_triplet(v).as_dense_array().map_or(0, <[i64]>::len),
        "has fewer indices than `is_triplet` calls for",
        "a triplet takes three operands, and a scalar subscript one"
    }
    Ok(())
}

pub fn parent_comp(ir: &Ir, op: ParentComp) -> Result {
    let (base, result, shape) = (op.memref(ir).ty(ir), op.variable(ir).ty(ir), shape_type(ir, *op));
    let rank = base.rank();
    require! { ir, op, shape.and_then(Type::shape_rank).unwrap_or(0) == rank,
        "must be provided a shape if and only if the base is an array",
        "the shape is {}, and the base has rank {rank}", or_absent(shape)
    }
    let found = format_args!("the base is {base:#} and the result {result:#}");
    require! { ir, op, result.rank() == rank,
        "result type rank must match input type rank", "{found}; each element has one parent part"
    }
    require! { ir, op, base.extents().iter().zip(result.extents()).all(|(&a, &b)| may_equal(a, b)),
        "result type extents are inconsistent with memref type",
        "{found}; each element has one parent part"
    }
    require! { ir, op, base.derived().is_some() && result.derived().is_some(),
        "result type and input type must be derived types", "{found}; only those extend a type"
    }
    require! { ir, op, !result.is_polymorphic(),
        "result type must not be polymorphic",
        "the result is {result:#}, but a parent component has exactly the parent type"
    }
    let needs_box = rank > 0 || result.element().has_len_params();
    require! { ir, op, !needs_box || result.is_box(),
        "result type must be a fir.box if the result is an array or has length parameters",
        "the result is {result:#}, but only a descriptor can hold its strides and lengths"
    }
    Ok(())
}

pub fn end_associate(ir: &Ir, op: EndAssociate) -> Result {
    let variable = op.variable(ir).ty(ir);
    require! { ir, op, variable.is_entity() || !variable.may_have_allocatable_component(),
        "that requires components deallocation must have var operand that is a Fortran entity",
        "{variable:#} does not tell how many elements have components to free: pass the first \
         result of hlfir.associate"
    }
    Ok(())
}
