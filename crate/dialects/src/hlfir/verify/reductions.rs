//! The rules for the intrinsics that reduce an array, as a whole or along one dimension.

use firlab_abi::{FirType, HlfirType};
use firlab_ir::{Ir, Op, Result, Type, Verifier};

use crate::check::{may_equal, require};

/// A reduction, with the name that Fortran gives the argument that is reduced.
struct Reduction<'a> {
    v: &'a Ir,
    strict: bool,
    op: Op,
    name: &'static str,
    array: Type,
    result: Type,
    has_dim: bool,
}

impl<'a> Reduction<'a> {
    fn new(v: &'a Verifier, op: Op, name: &'static str) -> Self {
        let (array, result) = (op.operand(v, 0).ty(v), op.result(v).ty(v));
        let has_dim = !op.named_operands(v, "dim").is_empty();
        Self { v, strict: v.options.strict_intrinsics, op, name, array, result, has_dim }
    }

    /// A reduction of ARRAY, once its MASK is known to fit.
    fn masked(v: &'a Verifier, op: Op) -> Result<Self> {
        let this = Self::new(v, op, "ARRAY");
        let Some(mask) = op.named_operands(v, "mask").first().map(|mask| mask.ty(v)) else {
            return Ok(this);
        };
        let mut extents = this.array.extents().iter().zip(mask.extents());
        let fits = mask.rank() == this.array.rank()
            && (!v.options.strict_intrinsics || extents.all(|(&a, &b)| may_equal(a, b)));
        require! { v, op, mask.rank() == 0 || fits,
            "MASK must be conformable to ARRAY",
            "MASK is {mask:#} and ARRAY {:#}; MASK is a scalar, or has the shape of ARRAY", this.array
        }
        Ok(this)
    }

    fn gives_array(&self) -> bool {
        self.has_dim && self.array.rank() > 1
    }

    fn is_array(&self) -> Result {
        require! { self.v, self.op, self.result.rank() > 0, "result must be an array", "{self}" }
        Ok(())
    }

    fn drops_one_dimension(&self) -> Result {
        let name = self.name;
        require! { self.v, self.op, self.result.rank() + 1 == self.array.rank(),
            "result rank must be one less than {name}", "{self}"
        }
        Ok(())
    }

    fn keeps_element(&self) -> Result {
        let (name, wanted) = (self.name, self.array.element());
        require! { self.v, self.op, !self.strict || self.result.element() == wanted,
            "result must have the same element type as {name} argument",
            "the result is {:#}, but it has the type and kind of {name}: {wanted:#}", self.result
        }
        Ok(())
    }

    /// The result is a scalar that passes `is_scalar`, or the array that DIM leaves.
    fn keeps_type(&self, is_scalar: fn(Type) -> bool, noun: &str) -> Result {
        if is_scalar(self.result) {
            return self.keeps_element();
        }
        require! { self.v, self.op, self.result.is_expr() && self.gives_array(),
            "result must be of {noun} type", "{self}"
        }
        self.is_array()?;
        self.keeps_element()?;
        self.drops_one_dimension()
    }
}

/// The note for a result of the wrong rank or sort.
impl std::fmt::Display for Reduction<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { name, array, result, .. } = self;
        write!(f, "the result is {result:#}, and {name} has rank {}; ", array.rank())?;
        f.write_str(match self.has_dim {
            true => "DIM takes one dimension away, and what is left of a vector is a scalar",
            false => "without DIM, the whole array is reduced to one value or one location",
        })
    }
}

/// ALL and ANY.
pub fn logical_reduction(v: &Verifier, op: Op) -> Result {
    Reduction::new(v, op, "MASK").keeps_type(Type::is_logical, "logical")
}

pub fn count(v: &Verifier, op: Op) -> Result {
    let this = Reduction::new(v, op, "MASK");
    if !this.result.is_expr() {
        require! { v, op, this.result.is_numerical(),
            "result must be of numerical scalar type",
            "the result is {:#}, but COUNT gives an INTEGER", this.result
        }
        return Ok(());
    }
    require! { v, op, this.gives_array(), "result must be of numerical array type", "{this}" }
    this.is_array()?;
    this.drops_one_dimension()
}

/// SUM and PRODUCT.
pub fn numerical_reduction(v: &Verifier, op: Op) -> Result {
    Reduction::masked(v, op)?.keeps_type(Type::is_numerical, "numerical scalar")
}

/// MAXVAL and MINVAL.
pub fn extremum(v: &Verifier, op: Op) -> Result {
    let result = op.result(v).ty(v);
    if !(result.is_expr() && result.element().is_char()) {
        return numerical_reduction(v, op);
    }
    let this = Reduction::masked(v, op)?;
    this.keeps_element()?;
    if this.gives_array() {
        return this.is_array().and_then(|()| this.drops_one_dimension());
    }
    require! { v, op, result.rank() == 0, "result must be scalar character", "{this}" }
    Ok(())
}

/// MAXLOC and MINLOC.
pub fn location(v: &Verifier, op: Op) -> Result {
    let this = Reduction::masked(v, op)?;
    let result = this.result;
    if this.has_dim && this.array.rank() == 1 {
        require! { v, op, result.is_integer(), "result must be scalar integer", "{this}" }
        return Ok(());
    }
    require! { v, op, result.is_expr(), "result must be of numerical expr type", "{this}" }
    this.is_array()?;
    require! { v, op, result.element().is_integer(),
        "result must have integer elements", "the result is {result:#}, but it holds subscripts"
    }
    require! { v, op, this.has_dim || result.rank() == 1,
        "result rank must be 1",
        "the result is {result:#}; without DIM, it is a vector of one subscript per dimension"
    }
    if this.has_dim { this.drops_one_dimension() } else { Ok(()) }
}
