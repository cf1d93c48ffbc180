//! An op that is not yet in the IR.

use std::marker::PhantomData;

use smallvec::SmallVec;

use crate::attrs::{Attr, NamedAttr};
use crate::def::OpDef;
use crate::macros::Handle;
use crate::rewriter::Rewriter;
use crate::storage::{Block, Ir, Op, Region, Value};
use crate::types::Type;

#[derive(Clone, Default)]
pub struct Parts {
    pub operands: SmallVec<[Value; 8]>,
    /// Where each operand group ends. Ops with at most one varying group may leave this empty.
    pub group_ends: SmallVec<[u32; 8]>,
    pub results: SmallVec<[Type; 3]>,
    pub attrs: SmallVec<[NamedAttr; 3]>,
    pub successors: SmallVec<[Block; 4]>,
    /// Regions that belong to no op yet. Declared regions beyond these start empty.
    pub regions: SmallVec<[Region; 4]>,
}

impl Parts {
    pub fn set_attr(&mut self, name: &'static str, value: Attr) {
        match self.attrs.iter_mut().find(|attr| attr.name == name) {
            Some(attr) => attr.value = value,
            None => self.attrs.push(NamedAttr { name, value }),
        }
    }

    pub fn attr(&self, name: &str) -> Option<Attr> {
        self.attrs.iter().find(|attr| attr.name == name).map(|attr| attr.value)
    }

    pub fn take_attr(&mut self, name: &str) -> Option<Attr> {
        let position = self.attrs.iter().position(|attr| attr.name == name)?;
        Some(self.attrs.remove(position).value)
    }

    pub(crate) fn clear(&mut self) {
        self.operands.clear();
        self.group_ends.clear();
        self.results.clear();
        self.attrs.clear();
        self.successors.clear();
        self.regions.clear();
    }
}

#[must_use = "a draft does nothing until it is inserted"]
pub struct Draft<H = Op> {
    pub def: &'static OpDef,
    pub parts: Parts,
    handle: PhantomData<H>,
}

impl<H> Draft<H> {
    fn from_groups(def: &'static OpDef, results: &[&[Type]], operands: &[&[Value]]) -> Self {
        let mut parts = Parts::default();
        results.iter().for_each(|group| parts.results.extend_from_slice(group));
        for group in operands {
            parts.operands.extend_from_slice(group);
            parts.group_ends.push(parts.operands.len() as u32);
        }
        Self { def, parts, handle: PhantomData }
    }

    /// Sets an attribute, unless the value is `None`.
    pub fn attr(mut self, name: &'static str, value: impl Into<Option<Attr>>) -> Self {
        if let Some(value) = value.into() {
            self.parts.set_attr(name, value);
        }
        self
    }

    pub fn attrs(self, attrs: &[NamedAttr]) -> Self {
        attrs.iter().fold(self, |draft, attr| draft.attr(attr.name, attr.value))
    }

    /// Sets a unit attribute if `on`.
    pub fn flag(self, name: &'static str, on: bool) -> Self {
        self.attr(name, on.then_some(Attr::UNIT))
    }

    pub fn successors(mut self, blocks: &[Block]) -> Self {
        self.parts.successors.extend_from_slice(blocks);
        self
    }

    pub fn untyped(self) -> Draft {
        Draft { def: self.def, parts: self.parts, handle: PhantomData }
    }

    /// Inserts the op and gives its first result.
    pub fn value(self, rw: &mut Rewriter) -> Value {
        rw.insert(self.untyped()).result(rw)
    }
}

impl<H: Handle> Draft<H> {
    #[doc(hidden)]
    #[inline]
    pub fn typed(results: &[&[Type]], operands: &[&[Value]]) -> Self {
        Self::from_groups(H::DEF, results, operands)
    }

    #[inline]
    pub fn insert(self, rw: &mut Rewriter) -> H {
        H::unchecked(rw.insert(self.untyped()))
    }
}

impl Draft {
    /// An op whose kind is chosen at run time, with one list of operands for each group.
    pub fn new(def: &'static OpDef, results: &[Type], operands: &[&[Value]]) -> Self {
        Self::from_groups(def, &[results], operands)
    }

    /// An op like an existing one, with empty regions.
    pub fn like(ir: &Ir, op: Op) -> Self {
        let def = op.def(ir);
        let parts = Parts {
            operands: op.operands(ir).into(),
            group_ends: (0..def.operands.len())
                .map(|s| op.operand_range(ir, s).end as u32)
                .collect(),
            results: op.result_types(ir).collect(),
            attrs: op.attrs(ir).into(),
            successors: op.successors(ir).into(),
            regions: SmallVec::new(),
        };
        Self { def, parts, handle: PhantomData }
    }
}
