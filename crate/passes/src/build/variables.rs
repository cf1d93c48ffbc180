//! Making variables: declarations and associations.

use firlab_abi::{Attribute, FirType, HlfirType};
use firlab_dialects::hlfir;
use firlab_ir::{Attr, Draft, Type, TypeKind, Value};

use super::{Builder, Entity};

impl Builder<'_> {
    /// Declares a variable in this memory, and gives the form that carries its bounds and lengths.
    pub fn declare(
        &mut self,
        memory: Value,
        name: &str,
        shape: Option<Value>,
        lengths: &[Value],
    ) -> Value {
        let ty = memory.ty(self);
        let original = if ty.is_box() { ty.with_attribute(Attribute::Other) } else { ty };
        let has_bounds =
            shape.is_some_and(|shape| !matches!(shape.ty(self).kind(), TypeKind::Shape(_)));
        let draft = hlfir::Declare::draft(
            variable_type(original, has_bounds),
            original,
            memory,
            shape,
            lengths,
            None,
            None,
        );
        draft.attr("uniq_name", Attr::string(name)).value(self)
    }

    /// Gives a value a place in memory, until `end_association`.
    pub fn associate(&mut self, value: Value) -> hlfir::Associate {
        self.association(value).flag("adapt.valuebyref", true).insert(self)
    }

    /// The same, for a temporary with a name.
    pub fn associate_named(&mut self, value: Value, name: &str) -> hlfir::Associate {
        self.association(value).attr("uniq_name", Attr::string(name)).insert(self)
    }

    /// The value that a variable has now.
    pub fn value_of(&mut self, variable: Value) -> Value {
        hlfir::AsExpr::draft(variable.ty(self).expr_type(), variable, None).value(self)
    }

    fn association(&mut self, mut value: Value) -> Draft<hlfir::Associate> {
        if value.ty(self) == Type::I1 {
            value = self.convert(value, Type::logical(4));
        }
        let (ty, shape) = (value.ty(self), value.is_array(self).then(|| self.shape(value)));
        let held = ty.element_or_array();
        let (original, lengths) = (
            if ty.is_polymorphic() { Type::class(held) } else { Type::reference(held) },
            self.lengths(value),
        );
        hlfir::Associate::draft(
            variable_type(original, false),
            original,
            Type::I1,
            value,
            shape,
            &lengths,
        )
    }

    pub fn end_association(&mut self, association: hlfir::Associate) {
        // Deallocating components takes the shape, which only the first result has.
        let whole = association.variable(self).ty(self).may_have_allocatable_component();
        let variable = association.result_at(self, usize::from(!whole));
        hlfir::EndAssociate::draft(variable, association.must_free(self)).insert(self);
    }
}

/// The type that tells all about a variable at an address of this type.
fn variable_type(address: Type, has_bounds: bool) -> Type {
    let (held, element) = (address.unwrap_ref(), address.element());
    let needs_box = has_bounds
        || held.has_dynamic_extents()
        || element.has_dynamic_len()
        || element.has_len_params();
    match held.as_char() {
        Some((kind, None)) => Type::new(TypeKind::BoxChar(kind)),
        _ if needs_box && !held.is_box() => {
            Type::boxed(held).with_volatility(address.is_volatile())
        }
        _ => address,
    }
}
