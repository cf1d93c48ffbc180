//! The `ops!` table, and the small traits that its expansion leans on.

use crate::def::OpDef;
use crate::storage::Op;

/// An op whose kind is known, with accessors for its operands, results and attributes.
pub trait Handle: Copy + Into<Op> {
    const DEF: &'static OpDef;

    #[doc(hidden)]
    fn unchecked(op: Op) -> Self;
}

/// The words that a table uses for how many values a slot holds.
#[doc(hidden)]
#[allow(non_camel_case_types)]
pub mod arity {
    use crate::attrs::Attr;
    use crate::def::Arity;

    pub struct one;
    pub struct opt;
    pub struct many;
    pub struct flag;

    pub trait Values {
        const ARITY: Arity;
        type Of<'a, T: 'a>;
        fn read<T: Copy>(all: &[T]) -> Self::Of<'_, T>;
        fn slice<'b, T>(given: &'b Self::Of<'_, T>) -> &'b [T];
    }

    impl Values for one {
        const ARITY: Arity = Arity::One;
        type Of<'a, T: 'a> = T;
        fn read<T: Copy>(all: &[T]) -> T {
            all[0]
        }
        fn slice<T>(given: &T) -> &[T] {
            std::slice::from_ref(given)
        }
    }

    impl Values for opt {
        const ARITY: Arity = Arity::Optional;
        type Of<'a, T: 'a> = Option<T>;
        fn read<T: Copy>(all: &[T]) -> Option<T> {
            all.first().copied()
        }
        fn slice<T>(given: &Option<T>) -> &[T] {
            given.as_slice()
        }
    }

    impl Values for many {
        const ARITY: Arity = Arity::Many;
        type Of<'a, T: 'a> = &'a [T];
        fn read<T: Copy>(all: &[T]) -> &[T] {
            all
        }
        fn slice<'b, T>(given: &'b Self::Of<'_, T>) -> &'b [T] {
            given
        }
    }

    pub trait Results {
        type Of;
        fn read(all: crate::Results) -> Self::Of;
    }

    impl Results for one {
        type Of = crate::Value;
        fn read(mut all: crate::Results) -> Self::Of {
            all.next().expect("a verified op")
        }
    }

    impl Results for opt {
        type Of = Option<crate::Value>;
        fn read(mut all: crate::Results) -> Self::Of {
            all.next()
        }
    }

    impl Results for many {
        type Of = crate::Results;
        fn read(all: crate::Results) -> Self::Of {
            all
        }
    }

    pub trait Attrs {
        const REQUIRED: bool = false;
        type Of;
        fn read(found: Option<Attr>) -> Self::Of;
    }

    impl Attrs for one {
        const REQUIRED: bool = true;
        type Of = Attr;
        fn read(found: Option<Attr>) -> Attr {
            found.expect("a verified op")
        }
    }

    impl Attrs for opt {
        type Of = Option<Attr>;
        fn read(found: Option<Attr>) -> Option<Attr> {
            found
        }
    }

    impl Attrs for flag {
        type Of = bool;
        fn read(found: Option<Attr>) -> bool {
            found.is_some()
        }
    }
}

/// Declares ops. Each entry yields an [`OpDef`], a [`Handle`] with one accessor per slot, and the
/// builders `draft` and `build`, which take the result types and then the operands.
///
/// ```text
/// ops! { OPS;
///     /// What the op does.
///     Load = "fir.load" {
///         operands { memref: one(ANY_REFERENCE) }        // one, opt or many
///         results { result: one(ANY) }
///         attrs { groups = "accessGroups": opt(ARRAY) }  // one, opt or flag
///         regions { body: one }                          // how many blocks: one, opt or many
///         successors { dest: dest_operands }             // a list adds `/ "sizes_attribute"`
///         traits { PURE }
///         patterns { some_pattern }
///         format: "…", verify: some_function,            // any other field of `OpDef`
///     }
/// }
/// ```
///
/// Hooks may take either the handle or a plain [`Op`].
#[macro_export]
macro_rules! ops {
    ($table:ident; $(
        $(#[doc = $doc:expr])*
        $Name:ident = $name:literal {
            $(operands { $($operand:ident: $o_arity:ident($o_rule:expr)),* $(,)? })?
            $(results { $($result:ident: $r_arity:ident($r_rule:expr)),* $(,)? })?
            $(attrs { $($attr:ident $(= $key:literal)?: $a_arity:ident($a_rule:expr)),* $(,)? })?
            $(regions { $($region:ident $(= $region_key:literal)?: $blocks:ident),* $(,)? })?
            $(successors { $($successor:ident: $passed:ident $(/ $sizes:literal)?),* $(,)? })?
            $(traits { $($trait:ident),* $(,)? })?
            $(patterns { $($pattern:path),* $(,)? })?
            $(format: $format:expr,)?
            $(syntax: $syntax:expr,)?
            $(parents: $parents:expr,)?
            $(same_type: $same_type:expr,)?
            $(implicit_terminator: $Terminator:ty,)?
            $(infer: $infer:expr,)?
            $(result_name: $result_name:expr,)?
            $(verify: $verify:expr,)?
            $(verify_regions: $verify_regions:expr,)?
            $(verify_symbols: $verify_symbols:expr,)?
            $(effects: $effects:expr,)?
            $(fold: $fold:expr,)?
        }
    )*) => {
        pub(crate) const $table: &[&$crate::OpDef] = &[$(<$Name as $crate::Handle>::DEF),*];
        $(
        $(#[doc = $doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub struct $Name($crate::Op);

        #[allow(non_camel_case_types, clippy::too_many_arguments, clippy::useless_conversion)]
        #[allow(clippy::needless_update, clippy::needless_lifetimes, clippy::extra_unused_lifetimes)]
        const _: () = {
            use $crate::arity;
            static FORMAT: std::sync::OnceLock<$crate::Format> = std::sync::OnceLock::new();
            static DEF: $crate::OpDef = $crate::OpDef {
                name: $name,
                doc: concat!($($doc),*),
                compiled: &FORMAT,
                $(operands: &[$($crate::ValueSlot {
                    name: stringify!($operand),
                    arity: <arity::$o_arity as arity::Values>::ARITY,
                    rule: &$o_rule,
                }),*],)?
                $(results: &[$($crate::ValueSlot {
                    name: stringify!($result),
                    arity: <arity::$r_arity as arity::Values>::ARITY,
                    rule: &$r_rule,
                }),*],)?
                $(attrs: &[$($crate::AttrSlot {
                    name: stringify!($attr),
                    key: [$($key,)? stringify!($attr)][0],
                    required: <arity::$a_arity as arity::Attrs>::REQUIRED,
                    rule: &$a_rule,
                }),*],)?
                $(regions: &[$($crate::RegionSlot {
                    name: stringify!($region),
                    key: [$($region_key,)? stringify!($region)][0],
                    blocks: <arity::$blocks as arity::Values>::ARITY,
                }),*],)?
                $(successors: &[$($crate::SuccessorSlot {
                    name: stringify!($successor),
                    operands: stringify!($passed),
                    sizes: [$(Some($sizes),)? None][0],
                }),*],)?
                $(traits: $crate::Traits::empty()$(.union($crate::Traits::$trait))*,)?
                $(patterns: &[$($crate::Pattern {
                    name: stringify!($pattern),
                    apply: |rw, op| $pattern(rw, $Name(op).into()),
                }),*],)?
                $(format: $format,)?
                $(syntax: &$syntax,)?
                $(parents: &$parents,)?
                $(same_type: &$same_type,)?
                $(implicit_terminator: Some(<$Terminator as $crate::Handle>::DEF),)?
                $(infer: Some($infer),)?
                $(result_name: Some(|ir, op, out| $result_name(ir, $Name(op).into(), out)),)?
                $(verify: Some(|ir, op| $verify(ir, $Name(op).into())),)?
                $(verify_regions: Some(|ir, op| $verify_regions(ir, $Name(op).into())),)?
                $(verify_symbols: Some(|ir, op| $verify_symbols(ir, $Name(op).into())),)?
                $(effects: Some(|ir, op, out| $effects(ir, $Name(op).into(), out)),)?
                $(fold: Some(|rw, op| $fold(rw, $Name(op).into())),)?
                ..$crate::OpDef::BLANK
            };

            impl $crate::Handle for $Name {
                const DEF: &'static $crate::OpDef = &DEF;
                fn unchecked(op: $crate::Op) -> Self {
                    Self(op)
                }
            }

            impl From<$Name> for $crate::Op {
                fn from(handle: $Name) -> Self {
                    handle.0
                }
            }

            impl std::ops::Deref for $Name {
                type Target = $crate::Op;
                fn deref(&self) -> &$crate::Op {
                    &self.0
                }
            }

            enum OperandAt { $($($operand),*)? }
            enum ResultAt { $($($result),*)? }
            enum RegionAt { $($($region),*)? }

            impl $Name {
                $($(#[inline]
                pub fn $operand(self, ir: &$crate::Ir)
                    -> <arity::$o_arity as arity::Values>::Of<'_, $crate::Value> {
                    let all = self.0.operand_group(ir, OperandAt::$operand as usize);
                    <arity::$o_arity as arity::Values>::read(all)
                })*)?
                $($(#[inline]
                pub fn $result(self, ir: &$crate::Ir) -> <arity::$r_arity as arity::Results>::Of {
                    let all = self.0.result_group(ir, ResultAt::$result as usize);
                    <arity::$r_arity as arity::Results>::read(all)
                })*)?
                $($(#[inline]
                pub fn $attr(self, ir: &$crate::Ir) -> <arity::$a_arity as arity::Attrs>::Of {
                    let found = self.0.attr(ir, [$($key,)? stringify!($attr)][0]);
                    <arity::$a_arity as arity::Attrs>::read(found)
                })*)?
                $($(#[inline]
                pub fn $region(self, ir: &$crate::Ir) -> $crate::Region {
                    self.0.regions(ir)[RegionAt::$region as usize]
                })*)?

                #[inline]
                pub fn draft<'a>(
                    $($($result: <arity::$r_arity as arity::Values>::Of<'a, $crate::Type>,)*)?
                    $($($operand: <arity::$o_arity as arity::Values>::Of<'a, $crate::Value>,)*)?
                ) -> $crate::Draft<Self> {
                    $crate::Draft::typed(
                        &[$($(<arity::$r_arity as arity::Values>::slice(&$result)),*)?],
                        &[$($(<arity::$o_arity as arity::Values>::slice(&$operand)),*)?],
                    )
                }

                #[inline]
                pub fn build<'a>(
                    rw: &mut $crate::Rewriter,
                    $($($result: <arity::$r_arity as arity::Values>::Of<'a, $crate::Type>,)*)?
                    $($($operand: <arity::$o_arity as arity::Values>::Of<'a, $crate::Value>,)*)?
                ) -> Self {
                    Self::draft($($($result,)*)? $($($operand,)*)?).insert(rw)
                }
            }
        };
        )*
    };
}
