//! The rules for HLFIR's types. Their summaries appear in messages, so they are Flang's.

use firlab_abi::{FirType, HlfirType};
use firlab_ir::{Type, TypeRule};

use crate::fir::verify::has_dynamic_type;

macro_rules! rules {
    ($($name:ident = $summary:literal, $test:expr;)*) => {$(
        pub const $name: TypeRule = TypeRule::new($summary, $test);
    )*};
}

rules! {
    EXPR = "The type of an array, character, or derived type Fortran expression", Type::is_expr;
    VARIABLE = "any HLFIR variable type", Type::is_variable;
    VALUE = "any Fortran value type", Type::is_value;
    ENTITY = "any Fortran value or variable type", Type::is_entity;
    SCALAR_CHAR = "any character scalar type", Type::is_scalar_char;
    SCALAR_CHAR_EXPR = "any character scalar expression type", Type::is_scalar_char_expr;
    CHAR_EXPR = "any character scalar or array expression type", |ty| ty.is_scalar_char_expr() || ty.is_char_array_expr();
    ARRAY_OBJECT = "any array-like object", Type::is_array_object;
    ARRAY_ENTITY = "any array-like entity", |ty| ty.is_array_object() && ty.is_entity();
    NUMERICAL_ARRAY = "any array-like object containing a numerical type", Type::is_numerical_array_object;
    NUMERICAL_ENTITY = "any array-like entity containing a numerical type", |ty| ty.is_numerical_array_object() && ty.is_entity();
    LOGICAL_ARRAY = "any array-like object containing logicals", Type::is_logical_array_object;
    NUMERICAL_OR_LOGICAL = "any array-like object containing a numerical or logical type", Type::is_numerical_or_logical_array_object;
    INTEGER_OBJECT = "A scalar or array object containing integers", Type::is_integer_object;
    MASK = "A scalar i1 or logical or an array-like object containing logicals", Type::is_mask;
    POLYMORPHIC = "any polymorphic object", |ty| ty.is_polymorphic() || has_dynamic_type(ty);
}
