//! Describes a descriptor of a paused run, over the values of the array that it points into.

use std::cmp::Reverse;

use firlab_abi::{Descriptor, Dim, Target};
use firlab_api::descriptor::{Content, Description, Picture};
use firlab_api::timeline::Severity;
use firlab_ir::Type;

use super::fields::{Fields, derived_type, finding};
use super::picture::Frame;
use super::view::{Axis, Element, Pick, View};
use super::{memory, overlap};

pub struct Live<'a> {
    pub name: &'a str,
    pub ty: Type,
    pub layout: &'a Descriptor,
    /// Whether the program has this descriptor, and not just the array.
    pub is_held: bool,
    /// The element at an address: none outside live memory, and with no text if it is undefined.
    pub content: &'a dyn Fn(u64) -> Option<Option<String>>,
}

/// An array: its name, the type of its elements and its layout.
type Array<'a> = (&'a str, Type, &'a Descriptor);

/// Draws it over the first of the contiguous `owners` that it is a section of, together with the
/// one of the `others` that is another section of that and shares the most with it.
pub fn live<'a, 'b>(
    target: &Target,
    live: &Live,
    mut owners: impl Iterator<Item = Array<'a>>,
    others: impl Iterator<Item = Array<'b>>,
) -> Description {
    let (layout, array) = (live.layout, (live.name, live.ty, live.layout));
    let within = owners.find_map(|owner| Some((section(target, array, owner)?, owner)));
    let other = within.as_ref().and_then(|(view, owner)| {
        let sections = others.filter_map(|other| section(target, other, *owner));
        let telling = sections.filter(|it| overlap::differ(view, it) && !overlap::is_whole(it));
        telling.min_by_key(|it| Reverse(overlap::shared(view, it).and_then(|count| count.known())))
    });
    let is_made_up = within.is_none();
    let view = within.map_or_else(|| memory::view(live.name, layout), |(view, _)| view);
    let value = |field| layout.get(field).into();
    let fields = Fields {
        format: layout.format(),
        value: &value,
        first: view.parent_element(&[]),
        type_name: None,
    };
    let mut description = fields.describe(live.name.into());
    description.derived_type = layout.addendum.as_ref().and_then(|_| derived_type(live.ty, false));
    if layout.base_addr != 0 {
        let frame = Frame::new(&view, other.as_ref());
        let mut picture = frame.draw(target);
        picture.contents = contents(&frame, &picture, live);
        if is_made_up && !layout.is_contiguous() {
            picture.caption += memory::MADE_UP;
        }
        description.picture = Some(picture);
    }
    let remark =
        "The program keeps no descriptor for this array. This is the one that it would be given.";
    description.findings.extend((!live.is_held).then(|| finding(Severity::Remark, None, remark)));
    description
}

/// The subscripts of an array that give these addresses, if there are any.
fn section(
    target: &Target,
    (own_name, own_ty, layout): Array,
    (name, ty, owner): Array,
) -> Option<View> {
    let mut offset = layout.base_addr.checked_sub(owner.base_addr)? as i64;
    let mut firsts = vec![0; owner.dims.len()];
    for (first, dim) in firsts.iter_mut().zip(&owner.dims).rev() {
        (*first, offset) = (offset.checked_div(dim.stride)?, offset % dim.stride);
    }
    if firsts.last().zip(owner.dims.last()).is_some_and(|(&at, dim)| (0..=at).contains(&dim.extent))
    {
        return None;
    }
    let pick = |(first, dim): (&i64, &Dim)| Pick {
        first: dim.lower_bound.wrapping_add(*first).into(),
        along: None,
    };
    let mut picks = Vec::from_iter(firsts.iter().zip(&owner.dims).map(pick));
    let mut unused = 0..owner.dims.len();
    for (at, dim) in layout.dims.iter().enumerate() {
        let step = |along: usize| {
            let Dim { stride, extent, .. } = owner.dims[along];
            let step = dim
                .stride
                .checked_div(stride)
                .filter(|&step| step != 0 && dim.stride % stride == 0)?;
            let last = step.checked_mul(dim.extent.max(1) - 1)?.checked_add(firsts[along])?;
            (0..extent).contains(&last).then_some((along, step))
        };
        let (along, step) = unused.find_map(step)?;
        picks[along].along = Some((at, step.into()));
    }
    let element =
        |ty, len: u64| Element { len: (len as i64).into(), ..Element::of(target, ty, None, name) };
    let axes = |layout: &Descriptor| layout.dims.iter().map(Axis::from).collect();
    let whole = View::whole(
        name.into(),
        (layout.base_addr as i64).into(),
        element(ty, owner.elem_len),
        axes(owner),
    );
    let component = ty.as_record().filter(|_| ty != own_ty).and_then(|record| {
        let at = target
            .record_layout(ty)
            .ok()?
            .offsets
            .iter()
            .rposition(|&start| start <= offset as u64)?;
        Some(format!("%{}", record.fields()[at].name))
    });
    Some(View {
        name: own_name.into(),
        element: element(own_ty, layout.elem_len),
        axes: axes(layout),
        picks,
        part: component.unwrap_or_default(),
        part_offset: offset.into(),
        ..whole
    })
}

/// What lies at each place of the grid, described or not.
fn contents(frame: &Frame, picture: &Picture, live: &Live) -> Vec<Content> {
    let content = |row, column| {
        let start = live.layout.base_addr.checked_add_signed(frame.offset(row, column)?)?;
        let memory = start..start.checked_add(live.layout.elem_len)?;
        Some(Content { row, column, value: (live.content)(start)?, memory })
    };
    let of_row = |row| (0..picture.columns.len()).filter_map(move |column| content(row, column));
    (0..picture.rows.len()).flat_map(of_row).collect()
}
