//! Reductions. Each is a function of one lane: the whole array, or one line of it along DIM.

mod reduce;
mod search;
mod totals;

use std::borrow::Cow;

use crate::array::Extents;
use crate::{Array, Entry, Machine, Ptr, Result};

pub(crate) const TABLES: &[&[Entry]] = &[reduce::ENTRIES, search::ENTRIES, totals::ENTRIES];

/// The source file and line, which some entries take ahead of other arguments.
type Source = (Ptr, i32);

/// The elements that give one value.
struct Lane {
    array: Array,
    /// Whether each element takes part.
    mask: Option<Vec<bool>>,
}

/// Appends the bytes of what a lane gives.
type Append<'a> = &'a dyn Fn(&dyn Machine, &Lane, &mut Vec<u8>) -> Result;

impl Lane {
    /// The indices of the elements that take part.
    fn taking_part(&self) -> impl Iterator<Item = usize> {
        (0..self.array.count() as usize).filter(|&index| self.takes_part(index))
    }

    fn takes_part(&self, index: usize) -> bool {
        self.mask.as_ref().is_none_or(|mask| mask[index])
    }

    /// Those of the elements that take part.
    fn bytes<'m>(&self, m: &'m dyn Machine) -> Result<Cow<'m, [u8]>> {
        match &self.mask {
            Some(mask) => self.array.picked_bytes(m, mask).map(Cow::Owned),
            None => self.array.bytes(m),
        }
    }
}

/// The arguments that all reductions share.
struct Reduction {
    array: Array,
    /// It has the array's shape.
    mask: Option<Array>,
}

impl Reduction {
    fn read(m: &dyn Machine, array: Ptr, mask: Ptr) -> Result<Self> {
        let (array, mask) = (Array::operand(m, array)?, Array::optional_operand(m, mask)?);
        mask.iter()
            .try_for_each(|mask| array.require_conforming(mask, "an array and its MASK="))?;
        Ok(Self { mask: mask.map(|mask| mask.expanded(&array.extents())), array })
    }

    /// `dim` is 0, or that of an array of rank 1.
    fn whole(self, m: &dyn Machine, dim: i32, intrinsic: &str) -> Result<Lane> {
        if dim != 0 {
            self.array.dimension(dim, intrinsic)?;
        }
        Ok(Lane { mask: self.mask.map(|mask| mask.truths(m)).transpose()?, array: self.array })
    }

    /// The shape of the result of reducing a dimension.
    fn extents_without(&self, dim: usize) -> Extents {
        let mut extents = self.array.extents();
        extents.remove(dim);
        extents
    }

    /// Visits the lanes along a dimension, in the order of the result's elements.
    fn each_lane(
        &self,
        m: &mut dyn Machine,
        dim: usize,
        visit: &mut dyn FnMut(&mut dyn Machine, &Lane) -> Result,
    ) -> Result {
        let mut masks = self.mask.as_ref().map(|mask| mask.lines(dim));
        for array in self.array.lines(dim) {
            let mask = masks.as_mut().and_then(Iterator::next).map(|mask| mask.truths(m));
            visit(m, &Lane { array, mask: mask.transpose()? })?;
        }
        Ok(())
    }

    /// Allocates a result, and fills it with what each lane appends. It is like `whole`, but for the
    /// shape that a dimension gives it.
    fn give(
        self,
        m: &mut dyn Machine,
        (at, mut whole): (Ptr, Array),
        dim: Option<i32>,
        intrinsic: &str,
        append: Append,
    ) -> Result {
        let mut bytes = Vec::new();
        if let Some(dim) = dim {
            let dim = self.array.dimension(dim, intrinsic)?;
            whole = whole.shaped(&self.extents_without(dim)).into_result(m, at)?;
            self.each_lane(m, dim, &mut |m, lane| append(m, lane, &mut bytes))?;
        } else {
            whole = whole.into_result(m, at)?;
            append(m, &self.whole(m, 0, intrinsic)?, &mut bytes)?;
        }
        m.write_bytes(whole.base(), &bytes)
    }
}
