//! Describes a descriptor of a paused run, over the values of the array that it points into.

use firlab_abi::{Descriptor, Dim, Target};
use firlab_api::descriptor::{Content, Description, Picture, Tick};
use firlab_api::timeline::Severity;
use firlab_ir::Type;

use super::fields::{Fields, finding};
use super::view::{Axis, Element, Pick, View};
use super::{memory, picture};

pub struct Live<'a> {
    pub name: &'a str,
    pub ty: Type,
    pub layout: &'a Descriptor,
    /// Whether the program has this descriptor, and not just the array.
    pub is_held: bool,
    /// The element at an address: none outside live memory, and with no text if it is undefined.
    pub content: &'a dyn Fn(u64) -> Option<Option<String>>,
}

/// A contiguous array: its name, the type of its elements and its layout.
type Owner<'a> = (&'a str, Type, &'a Descriptor);

/// Draws it over the first of the owners that it is a section of.
pub fn live<'a>(
    target: &Target,
    live: &Live,
    mut owners: impl Iterator<Item = Owner<'a>>,
) -> Description {
    let (layout, within) = (live.layout, owners.find_map(|owner| section(target, live, owner)));
    let is_made_up = within.is_none();
    let view = within.unwrap_or_else(|| memory::view(live.name, layout));
    let value = |field| layout.get(field).into();
    let fields = Fields {
        format: layout.format(),
        value: &value,
        first: view.parent_element(&[]),
        type_name: None,
    };
    let mut description = fields.describe(live.name.into());
    if layout.base_addr != 0 {
        let mut picture = picture::draw(target, &view);
        picture.contents = contents(&view, &picture, live);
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
fn section(target: &Target, live: &Live, (name, ty, owner): Owner) -> Option<View> {
    let (layout, mut offset) =
        (live.layout, live.layout.base_addr.checked_sub(owner.base_addr)? as i64);
    let mut firsts = vec![0; owner.dims.len()];
    for (first, dim) in firsts.iter_mut().zip(&owner.dims).rev() {
        (*first, offset) = (offset.checked_div(dim.stride)?, offset % dim.stride);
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
    let component = ty.as_record().filter(|_| ty != live.ty).and_then(|record| {
        let at = target
            .record_layout(ty)
            .ok()?
            .offsets
            .iter()
            .rposition(|&start| start <= offset as u64)?;
        Some(format!("%{}", record.fields()[at].name))
    });
    Some(View {
        element: element(live.ty, layout.elem_len),
        axes: axes(layout),
        picks,
        part: component.unwrap_or_default(),
        part_offset: offset.into(),
        ..whole
    })
}

/// What lies at each place of the grid, described or not.
fn contents(view: &View, picture: &Picture, live: &Live) -> Vec<Content> {
    let (rows, columns) = picture::plane(view);
    let distance = |dim: Option<usize>, tick: &Tick| {
        let Some(dim) = dim else { return Some(0) };
        let steps = tick.label.parse::<i64>().ok()?.checked_sub(view.picks[dim].first.known()?)?;
        steps.checked_mul(view.parent.axes[dim].stride.known()?)
    };
    let content = |(row, down): (usize, &Tick), (column, across): (usize, &Tick)| {
        let offset = distance(rows, down)?.checked_add(distance(columns, across)?)?;
        let start = live.layout.base_addr.checked_add_signed(offset)?;
        let memory = start..start.checked_add(live.layout.elem_len)?;
        Some(Content { row, column, value: (live.content)(start)?, memory })
    };
    let places = picture.rows.iter().enumerate();
    places
        .flat_map(|row| {
            picture.columns.iter().enumerate().filter_map(move |column| content(row, column))
        })
        .collect()
}
