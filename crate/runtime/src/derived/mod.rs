//! Derived types: their descriptions, the life of their objects, and tests of dynamic type.

mod description;
mod finalize;
mod storage;

use firlab_abi::Category;

pub use description::{Component, DerivedType, Descriptions, Genre, Special, Which};
pub(crate) use description::{between, derived_scalar};
pub(crate) use finalize::finalize;
pub(crate) use storage::{deep_copy, deepen, initialize, release};

use crate::cuda::reaching;
use crate::{Array, Machine, Ptr, Result, entries};

entries! { ENTRIES:
    "_FortranAInitialize" => |m: &mut dyn Machine, at| on(m, at, initialize),
    "_FortranAInitializeClone" => storage::initialize_clone,
    "_FortranAFinalize" => |m: &mut dyn Machine, at| on(m, at, finalize),
    "_FortranADestroy" => |m: &mut dyn Machine, at| on(m, at, destroy),
    "_FortranADestroyWithoutFinalization" => |m: &mut dyn Machine, at| on(m, at, release),
    "_FortranAClassIs" => class_is,
    "_FortranASameTypeAs" => same_type_as,
    "_FortranAExtendsTypeOf" => extends_type_of,
}

fn on(m: &mut dyn Machine, at: Ptr, action: fn(&mut dyn Machine, &Array) -> Result) -> Result {
    let array = Array::read(m, at)?;
    if array.is_allocated() {
        reaching(m, &array, None, &mut |m| action(m, &array))
    } else {
        Ok(())
    }
}

/// Finalizes the elements and frees their components, but not their own memory.
pub(crate) fn destroy(m: &mut dyn Machine, array: &Array) -> Result {
    if array.derived().is_null() {
        return Ok(());
    }
    reaching(m, array, None, &mut |m| finalize(m, array).and_then(|()| release(m, array)))
}

impl Special {
    /// Calls it on objects, each by address or by a descriptor that lasts for the call.
    pub(crate) fn call_on(&self, m: &mut dyn Machine, objects: &[&Array]) -> Result {
        let mut arguments = [0; 2];
        for (index, (&object, argument)) in objects.iter().zip(&mut arguments).enumerate() {
            *argument = object.base_addr;
            if self.takes_descriptor(index) {
                let at = m.allocate_or_stop(object.format().size())?;
                Array { at, ..object.clone() }.store(m)?;
                *argument = at.0;
            }
        }
        m.call(self.procedure, &arguments[..objects.len()])?;
        let mut made = (0..objects.len()).filter(|&index| self.takes_descriptor(index));
        made.try_for_each(|index| m.free(Ptr(arguments[index])))
    }
}

fn class_is(m: &mut dyn Machine, object: Ptr, wanted: Ptr) -> Result<bool> {
    let object = Array::read(m, object)?;
    let ty = DerivedType::of(m, &object)?;
    Ok(ty.is_some_and(|ty| ty.ancestry().any(|ty| ty.at == wanted)))
}

/// Kind parameters do not tell types apart here.
fn is_same(one: &DerivedType, other: &DerivedType) -> bool {
    one.at == other.at || (one.uninstantiated.present() == Some(other.uninstantiated))
}

fn same_type_as(m: &mut dyn Machine, one: Ptr, other: Ptr) -> Result<bool> {
    let (one, other) = (Array::read(m, one)?, Array::read(m, other)?);
    Ok(match (DerivedType::of(m, &one)?, DerivedType::of(m, &other)?) {
        (Some(one), Some(other)) => is_same(&one, &other),
        _ => one.category() != Category::Derived && one.type_code == other.type_code,
    })
}

fn extends_type_of(m: &mut dyn Machine, object: Ptr, mold: Ptr) -> Result<bool> {
    let (object, mold) = (Array::read(m, object)?, Array::read(m, mold)?);
    Ok(match (DerivedType::of(m, &object)?, DerivedType::of(m, &mold)?) {
        (Some(ty), Some(mold)) => ty.ancestry().any(|ty| ty.at == mold.at),
        // Everything extends a `class(*)` that has no dynamic type.
        (_, None) => mold.category() == Category::Derived || object.type_code == mold.type_code,
        (None, Some(_)) => false,
    })
}
