//! Lays out the picture of a view: its parent as a grid, with what is left out marked as gaps.
//!
//! The grid has a bounded size however great, or unknown, the extents are. Planes stand side by
//! side, so each has columns of its own.

use firlab_abi::Target;
use firlab_api::descriptor::{Arrow, Cell, Part, Picture, Plane, Tick};

use super::fields::address;
use super::planes::{self, Subscripts};
use super::ruler::{Reach, Ruler, is_outside};
use super::sym::Sym;
use super::view::{Axis, View};
use super::{joined, overlap, subscripted};

/// A dimension up to this extent is drawn in full: in a single plane, and in one of several.
const FULL_EXTENT: [i64; 2] = [16, 8];
const MAX_COMPONENTS: usize = 16;

/// Which of the parent's elements stands where.
pub struct Frame<'a> {
    view: &'a View,
    /// A second view of the same parent.
    other: Option<&'a View>,
    /// The parent's dimensions that run down and across, and the others.
    shown: [Option<usize>; 2],
    further: Vec<usize>,
    rows: Ruler,
    columns: Ruler,
    planes: Vec<Subscripts>,
}

pub fn draw(target: &Target, view: &View, other: Option<&View>) -> Picture {
    Frame::new(view, other).draw(target)
}

impl<'a> Frame<'a> {
    pub fn new(view: &'a View, other: Option<&'a View>) -> Self {
        // Of more than two dimensions, those along which the view runs say the most.
        let mut dims: Vec<_> = (0..view.parent.axes.len()).collect();
        dims.sort_by_key(|&dim| view.picks[dim].along.is_none());
        let mut further = dims.split_off(dims.len().min(2));
        dims.sort_unstable();
        further.sort_unstable();
        let across = dims.pop();
        let shown = [dims.pop(), across];
        let planes = planes::choose(view, other, &further);
        let ruler = |dim: usize| {
            let (own, other) = (Reach::of(view, dim), other.map(|other| Reach::of(other, dim)));
            let full_extent = FULL_EXTENT[usize::from(planes.len() > 1)];
            Ruler::new(&view.parent.axes[dim], &own, other.as_ref(), full_extent)
        };
        let [rows, columns] = shown.map(|dim| dim.map_or_else(Ruler::single, ruler));
        Self { view, other, shown, further, rows, columns, planes }
    }

    /// The bytes from the view's first element to the same part of the element at a place.
    pub fn offset(&self, row: usize, column: usize) -> Option<i64> {
        let width = self.columns.ticks.len();
        let flat = [&self.rows.subscripts[row], &self.columns.subscripts[column % width]];
        let flat = self.shown.iter().zip(flat).filter_map(|(dim, at)| Some(((*dim)?, at.as_ref())));
        let further =
            self.further.iter().copied().zip(self.planes[column / width].iter().map(Some));
        let add = |sum: Sym, (dim, at): (usize, Option<&Sym>)| {
            Some(sum + (at? - &self.view.picks[dim].first) * &self.view.parent.axes[dim].stride)
        };
        flat.chain(further).try_fold(Sym::from(0), add)?.known()
    }

    /// The steps along each further dimension that take a view to a plane, if any do.
    fn steps_to(&self, view: &View, plane: &[Sym]) -> Option<Vec<Sym>> {
        let steps =
            self.further.iter().zip(plane).map(|(&dim, at)| Reach::of(view, dim).steps_to(at));
        steps.collect::<Option<_>>().filter(|_| !view.is_empty())
    }

    /// Such as `a(:, :, 2)`.
    fn plane_name(&self, plane: &[Sym]) -> String {
        let mut subscripts = vec![":".to_owned(); self.view.picks.len()];
        self.further.iter().zip(plane).for_each(|(&dim, at)| subscripts[dim] = at.to_string());
        subscripted(&self.view.parent.name, subscripts)
    }

    fn caption(&self) -> String {
        let bounds = |axis: &Axis| match axis.extent.is(-1) {
            true => format!("{}:*", axis.lower),
            false => format!("{}:{}", axis.lower, axis.upper()),
        };
        let whole = subscripted(&self.view.parent.name, self.view.parent.axes.iter().map(bounds));
        let caption = match &self.planes[..] {
            _ if self.further.is_empty() => whole,
            [only] => format!("the plane {} of {whole}", self.plane_name(only)),
            _ => format!("planes of {whole}"),
        };
        caption + if self.view.is_empty() { ", of which nothing is described" } else { "" }
    }

    /// The columns of every plane in turn.
    fn columns(&self) -> Vec<Tick> {
        let of_plane = |plane: &Subscripts| {
            let reaches = |view| self.steps_to(view, plane).is_some();
            let (lit, also) = (reaches(self.view), self.other.is_some_and(reaches));
            let mut axes = self.further.iter().map(|&dim| &self.view.parent.axes[dim]).zip(plane);
            let outside = axes.any(|(axis, at)| is_outside(axis, at));
            self.columns.ticks.iter().map(move |tick| Tick {
                lit: tick.lit && lit,
                also: tick.also && also,
                outside: tick.outside || outside,
                ..tick.clone()
            })
        };
        self.planes.iter().flat_map(of_plane).collect()
    }

    fn headings(&self) -> Vec<Plane> {
        let (planes, width) = (&self.planes, self.columns.ticks.len());
        let heading = |at: usize| Plane {
            label: self.plane_name(&planes[at]),
            columns: at * width..(at + 1) * width,
            after_gap: at > 0
                && !planes::follows(self.view, &self.further, &planes[at - 1], &planes[at]),
        };
        (0..planes.len()).filter(|_| planes.len() > 1).map(heading).collect()
    }

    /// The described elements in the view's order, and the arrows to those one step from the first.
    fn cells(&self) -> (Vec<Cell>, Vec<Arrow>) {
        let view = self.view;
        let planes = self.planes.iter().enumerate();
        let mut planes =
            Vec::from_iter(planes.filter_map(|(at, it)| Some((at, self.steps_to(view, it)?))));
        let order = |steps: &Sym| steps.known().unwrap_or(i64::MAX);
        planes.sort_by_cached_key(|(_, steps)| Vec::from_iter(steps.iter().rev().map(order)));
        let dims = || self.shown.into_iter().chain(self.further.iter().copied().map(Some));
        let (mut cells, mut arrows) = (Vec::new(), Vec::new());
        for (plane, further) in &planes {
            for (column, across) in &self.columns.reached {
                for (row, down) in &self.rows.reached {
                    let mut steps = vec![Sym::from(0); view.axes.len()];
                    for (dim, count) in dims().zip([down, across].into_iter().chain(further)) {
                        if let Some((own, _)) = dim.and_then(|dim| view.picks[dim].along.as_ref()) {
                            steps[*own] = count.clone();
                        }
                    }
                    let cell = cell(view, *row, plane * self.columns.ticks.len() + column, &steps);
                    if let [dim] = cell.moved[..]
                        && steps[dim].is(1)
                    {
                        let label = view.axes[dim].stride.to_string();
                        arrows.push(Arrow { dim, to: cells.len(), label });
                    }
                    cells.push(cell);
                }
            }
        }
        (cells, arrows)
    }

    pub fn draw(&self, target: &Target) -> Picture {
        let (cells, arrows) = self.cells();
        let row = |tick: &Tick| Tick {
            lit: tick.lit && !self.view.is_empty(),
            also: tick.also && self.other.is_some(),
            ..tick.clone()
        };
        Picture {
            caption: self.caption(),
            rows: self.rows.ticks.iter().map(row).collect(),
            columns: self.columns(),
            planes: self.headings(),
            cells,
            arrows,
            parts: parts(target, self.view).unwrap_or_default(),
            contents: Vec::new(),
            overlap: self.other.map(|other| overlap::describe(self.view, other)),
        }
    }
}

fn cell(view: &View, row: usize, column: usize, steps: &[Sym]) -> Cell {
    let mut formula = String::from("base_addr");
    let mut total = view.base.clone();
    for (count, axis) in steps.iter().zip(&view.axes) {
        formula += &format!(" + {}×{}", count.factor(), axis.stride.factor());
        total = total + count * &axis.stride;
    }
    let own = joined(steps.iter().zip(&view.axes).map(|(count, axis)| count + &axis.lower));
    let in_parent = view.parent_element(steps);
    Cell {
        row,
        column,
        name: if own.is_empty() { in_parent } else { format!("({own}) is {in_parent}") },
        address: format!("{formula} = {}", address(&total)),
        moved: (0..steps.len()).filter(|&dim| !steps[dim].is(0)).collect(),
    }
}

/// Cuts the parent's element at the edges of its components and of the described part.
fn parts(target: &Target, view: &View) -> Option<Vec<Part>> {
    let number = |value: &Sym| u64::try_from(value.known()?).ok();
    let element = &view.parent.element;
    let (size, start) = (number(&element.len)?, number(&view.part_offset)?);
    let lit = start..start + number(&view.element.len)?;
    let mut components = Vec::new();
    if let Some(record) = element.ty.as_record().filter(|ty| ty.fields().len() <= MAX_COMPONENTS) {
        for (field, &offset) in
            record.fields().iter().zip(&target.record_layout(element.ty).ok()?.offsets)
        {
            components.push((field.name, offset..offset + target.size(field.ty).ok()?));
        }
    } else if view.part.is_empty() {
        return None;
    }
    let mut edges = vec![0, size, lit.start, lit.end];
    edges.extend(components.iter().flat_map(|(_, bytes)| [bytes.start, bytes.end]));
    edges.retain(|&edge| edge <= size);
    edges.sort_unstable();
    edges.dedup();
    let part = |edges: &[u64]| {
        let (offset, lit) = (edges[0], lit.contains(&edges[0]));
        let component = components.iter().find(|(_, bytes)| bytes.contains(&offset));
        let label = match component {
            _ if lit && !view.part.is_empty() => &view.part,
            Some((name, _)) => *name,
            None => "",
        };
        Part { label: label.into(), offset, size: edges[1] - offset, lit }
    };
    Some(edges.windows(2).map(part).collect())
}
