//! Follows FIR's slices and component paths, which count their indices from 0.

use firlab_abi::FirType;
use firlab_ir::{Attr, Op, Value};

use super::sym::Sym;
use super::trace::Tracer;
use super::view::{Subscript, View};

impl Tracer<'_> {
    /// Applies a `fir.slice`, or the operands that `cg-rewrite` puts in its place.
    pub fn sliced(&mut self, op: Op, mut view: View) -> Option<View> {
        let ir = self.ir;
        let [triples, path, substring] = match op.named_operands(ir, "slice") {
            [slice] => {
                let slice = slice.defining_op(ir).filter(|op| op.def(ir).name == "fir.slice")?;
                ["triples", "fields", "substr"].map(|slot| slice.named_operands(ir, slot))
            }
            _ => ["slice", "path", "substr"].map(|slot| op.named_operands(ir, slot)),
        };
        let subscript = |&[first, last, step]: &[Value; 3]| {
            let first = self.integer(first);
            match last.defining_op(ir).is_some_and(|op| op.def(ir).name == "fir.undefined") {
                true => Subscript::At(first),
                false => {
                    Subscript::Range { first, last: self.integer(last), step: self.integer(step) }
                }
            }
        };
        let subscripts: Vec<_> = triples.as_chunks().0.iter().map(subscript).collect();
        if !subscripts.is_empty() {
            view = view.section(&subscripts);
        }
        let path: Vec<_> = path.iter().map(|&step| self.step(step)).collect();
        view = self.follow(view, &path)?;
        if let [offset, len] = &self.all(substring)[..] {
            view = view.substring(self.target, &(offset + 1), &(offset + len));
        }
        Some(view)
    }

    fn step(&mut self, value: Value) -> Step {
        let field =
            value.defining_op(self.ir).and_then(|op| op.attr(self.ir, "field_id")?.as_str());
        field.map_or_else(|| Step::Index(self.integer(value)), Step::Field)
    }

    /// Takes the same part of each element. Indices count from 0.
    fn follow(&self, mut view: View, mut path: &[Step]) -> Option<View> {
        let target = self.target;
        while let Some(step) = path.first() {
            let ty = view.element.ty;
            let (taken, rest) =
                path.split_at_checked(ty.as_array().map_or(1, |it| it.0.len().max(1)))?;
            view = match step {
                Step::Field(name) => view.component(target, name)?,
                Step::Index(_) if ty.is_array() => {
                    let subscripts = taken.iter().map(|step| Some(step.index()? + 1));
                    view.inner_element(target, &subscripts.collect::<Option<Vec<_>>>()?, &[])
                }
                Step::Index(at) if ty.is_complex() => {
                    view.complex_part(target, at.known()? != 0)?
                }
                Step::Index(at) => {
                    let field = ty.as_record()?.fields().get(usize::try_from(at.known()?).ok()?)?;
                    view.component(target, field.name)?
                }
            };
            path = rest;
        }
        Some(view)
    }

    pub fn coordinate(&mut self, op: Op, base: Value) -> Option<View> {
        /// Marks the place of an operand among the constant indices.
        const OPERAND: i64 = i32::MIN as i64;
        let (ir, target) = (self.ir, self.target);
        let data = base.ty(ir).unwrap_ref_or_box();
        if data.is_box() || data.is_array() && base.ty(ir).is_box() {
            return None;
        }
        let operands: Vec<_> = op.operands(ir)[1..].iter().map(|&it| self.step(it)).collect();
        let path = match op.attr(ir, "field_indices").and_then(Attr::as_dense_array) {
            None => operands,
            Some(indices) => {
                let mut operands = operands.into_iter();
                let step = |&at: &i64| {
                    if at == OPERAND { operands.next() } else { Some(Step::Index(at.into())) }
                };
                indices.iter().map(step).collect::<Option<_>>()?
            }
        };
        let mut view = self.view(base);
        if !view.axes.is_empty() {
            view = view.reshaped(Vec::new());
        }
        Some(self.follow(view.retyped(target, data), &path)?.into_array(target, &[]))
    }
}

/// One operand of a path into an element.
enum Step {
    Field(&'static str),
    Index(Sym),
}

impl Step {
    fn index(&self) -> Option<&Sym> {
        match self {
            Self::Index(index) => Some(index),
            Self::Field(_) => None,
        }
    }
}
