//! The descriptor that Flang makes for a section that is given in Fortran.

use firlab_abi::descriptor::Field;
use firlab_abi::{Attribute, FirType, Target, TypeCode};
use firlab_api::descriptor::{DescribeSection, Description, Receiver, SectionError, SectionInput};
use firlab_api::timeline::Severity;

use super::fields::{self, finding};
use super::fortran::{self, ComponentBounds, Parsed, Scanner, Written};
use super::sym::Sym;
use super::view::{Axis, Element, Subscript, View, char_size};
use super::{joined, overlap};

/// Where the array is taken to lie, so that every byte of its descriptor can be shown.
const ORIGIN: i64 = 0x10000;

pub fn section(query: &DescribeSection) -> Result<Description, SectionError> {
    use SectionInput::{Bounds, Components, Section};
    let about = |input| move |message| SectionError { input, message };
    let target = Target::default();
    let ty = fortran::element(&target, &query.element.to_lowercase())
        .map_err(about(SectionInput::Element))?;
    let declared = fortran::components(&target, ty, &query.components.to_lowercase())
        .map_err(about(Components))?;
    let bounds = fortran::bounds(&query.bounds).map_err(about(Bounds))?;
    let text = query.section.to_lowercase();
    let mut scanner = Scanner::new(&text);
    let name = scanner.name("a name, as in a(2:8:3, :),").map_err(about(Section))?;

    let element = Element::of(&target, ty, None, name);
    let extents = bounds
        .iter()
        .map(|&(lower, upper)| (lower.into(), (Sym::from(upper) - lower + 1).at_least_zero()));
    let axes = Axis::packed(&element.len, extents);
    let size = axes.last().map_or(element.len.clone(), |axis| &axis.stride * &axis.extent);
    if (size + ORIGIN).overflowed() {
        return Err(about(Bounds)("This array's size in bytes does not fit in 63 bits.".into()));
    }
    let whole = View::whole(name.into(), ORIGIN.into(), element, axes);
    let view =
        designate(&target, &declared, whole.clone(), &mut scanner).map_err(about(Section))?;
    let second = Some(query.second.trim().to_lowercase()).filter(|text| !text.is_empty());
    let second = second.map(|text| second_section(&target, &declared, whole, &view, &text));
    let second = second.transpose().map_err(about(SectionInput::Second))?;
    if query.receiver == Receiver::Allocatable && view.name != name {
        let message =
            format!("Only a whole array is allocatable. Write `{name}`, or choose a pointer.");
        return Err(about(Section)(message));
    }
    Ok(describe(&target, view, second.as_ref(), query.receiver, name))
}

/// A section to be drawn with the first, so of the same array.
fn second_section(
    target: &Target,
    declared: &ComponentBounds,
    whole: View,
    first: &View,
    text: &str,
) -> Parsed<View> {
    let mut scanner = Scanner::new(text);
    let is_same = scanner.name("a name, as in a(2:8:3, :),")? == whole.name;
    let second = is_same.then(|| designate(target, declared, whole, &mut scanner)).transpose()?;
    second.filter(|second| overlap::has_same_parent(first, second)).ok_or_else(|| {
        format!("Both sections must be of {}, to be drawn on one grid.", first.parent.name)
    })
}

fn describe(
    target: &Target,
    mut view: View,
    second: Option<&View>,
    receiver: Receiver,
    name: &str,
) -> Description {
    let attribute = match receiver {
        Receiver::Dummy | Receiver::BindC => Attribute::Other,
        Receiver::Pointer => Attribute::Pointer,
        Receiver::Allocatable => Attribute::Allocatable,
    };
    let mut remarks =
        vec![(Field::BaseAddr, format!("Here {name} is taken to lie at {ORIGIN:#x}."))];
    if receiver == Receiver::BindC && !view.axes.is_empty() {
        view.axes.iter_mut().for_each(|axis| axis.lower = 0.into());
        let text = "A bind(c) dummy that is neither pointer nor allocatable counts from 0.";
        remarks.push((Field::LowerBound(0), text.into()));
    }
    let trap = target.type_code(view.element.ty).and_then(TypeCode::trap);
    remarks.extend(
        trap.filter(|_| receiver == Receiver::BindC).map(|trap| (Field::Type, trap.into())),
    );
    let boxed = view.element.ty.with_rank(view.axes.len()).in_box(false).with_attribute(attribute);
    let mut description = fields::describe(target, &view, second, boxed);
    // The lab's derived type is in no module, so it has no type descriptor to lead to.
    description.derived_type = None;
    description.findings.extend(second.into_iter().flat_map(fields::out_of_bounds));
    let remark = |(field, text)| finding(Severity::Remark, Some(field), text);
    description.findings.extend(remarks.into_iter().map(remark));
    description
}

/// Applies what follows the name in a designator.
fn designate(
    target: &Target,
    declared: &ComponentBounds,
    mut view: View,
    scanner: &mut Scanner,
) -> Parsed<View> {
    if !view.axes.is_empty() && scanner.sees("(") {
        view = subscript(view, &scanner.subscripts()?)?;
    }
    let mut cuts_values = false;
    while scanner.eat("%") {
        cuts_values = view.element.ty.is_complex();
        let name = scanner.name("a component's name")?;
        view = select(target, view, name)?;
        let Some((_, bounds)) =
            declared.iter().find(|it| it.0 == name && view.element.ty.is_array())
        else {
            continue;
        };
        let lower: Vec<Sym> = bounds.iter().map(|bound| bound.0.into()).collect();
        let written = scanner.subscripts()?;
        if view.axes.is_empty() {
            view = view.into_array(target, &lower);
            if !written.is_empty() {
                view = subscript(view, &written)?;
            }
        } else {
            view = view.inner_element(target, &one_element(name, bounds, &written)?, &lower);
        }
    }
    if scanner.sees("(") {
        let len = view.element.len.clone();
        view = substring(target, view, &scanner.subscripts()?)?;
        cuts_values = view.element.len != len;
    }
    scanner.finish("`(` or `%`")?;
    if view.element.len.is(0) || !cuts_values && is_trivially_contiguous(&view) {
        let bounds = view.axes.drain(..).map(|axis| (axis.lower, axis.extent));
        view.axes = Axis::packed(&view.element.len, bounds);
    }
    Ok(view)
}

/// Whether Flang passes a section as a contiguous array because it has no second element. Its
/// strides then come from its own shape, and not from its parent's.
fn is_trivially_contiguous(view: &View) -> bool {
    let lone_component = match (&view.axes[..], view.picks.first().and_then(|it| it.along.as_ref()))
    {
        ([axis], Some((_, step))) => axis.extent.is(1) && step.is(1) && !view.part.is_empty(),
        _ => false,
    };
    lone_component || view.is_empty()
}

fn check_rank(name: &str, rank: usize, written: &[Written]) -> Parsed<()> {
    match written.len() {
        given if given == rank => Ok(()),
        1 => Err(format!("{name} has rank {rank}, but one subscript is given.")),
        given => Err(format!("{name} has rank {rank}, but {given} subscripts are given.")),
    }
}

fn subscript(view: View, written: &[Written]) -> Parsed<View> {
    check_rank(&view.name, view.axes.len(), written)?;
    let subscript = |(written, axis): (&Written, &Axis)| match *written {
        Written::At(at) => Ok(Subscript::At(at.into())),
        Written::Range(_, _, Some(0)) => Err("A stride cannot be 0.".to_owned()),
        Written::Range(first, last, step) => Ok(Subscript::Range {
            first: first.map_or(axis.lower.clone(), Sym::from),
            last: last.map_or(axis.upper(), Sym::from),
            step: step.unwrap_or(1).into(),
        }),
    };
    let subscripts = written.iter().zip(&view.axes).map(subscript).collect::<Parsed<Vec<_>>>()?;
    Ok(view.section(&subscripts))
}

fn select(target: &Target, view: View, name: &str) -> Parsed<View> {
    let (owner, ty) = (view.name.clone(), view.element.ty);
    let selected = match name {
        "re" | "im" if ty.is_complex() => view.complex_part(target, name == "im"),
        _ => view.component(target, name),
    };
    selected.ok_or_else(|| match ty.as_record() {
        Some(record) => {
            let names = joined(record.fields().iter().map(|field| field.name));
            format!("{owner} has no component {name}. It has {names}.")
        }
        None if ty.is_complex() => format!("{owner} is complex, so its parts are %re and %im."),
        None => format!("{owner} has no components: it is not complex, nor of a derived type."),
    })
}

/// The subscripts of an array component of an array, which must pick one element.
fn one_element(name: &str, bounds: &[(i64, i64)], written: &[Written]) -> Parsed<Vec<Sym>> {
    let two_arrays =
        || format!("Only one part of a designator can be an array. Take one element of {name}.");
    if written.is_empty() {
        return Err(two_arrays());
    }
    check_rank(name, bounds.len(), written)?;
    let at = |(written, &(lower, upper)): (&Written, &(i64, i64))| match *written {
        Written::At(at) if (lower..=upper).contains(&at) => Ok(at.into()),
        Written::At(at) => {
            Err(format!("Subscript {at} is outside the bounds {lower}:{upper} of {name}."))
        }
        Written::Range(..) => Err(two_arrays()),
    };
    written.iter().zip(bounds).map(at).collect()
}

fn substring(target: &Target, view: View, written: &[Written]) -> Parsed<View> {
    if !view.element.ty.is_char() {
        return Err(format!("{} takes no subscripts here, and is no string.", view.name));
    }
    let &[Written::Range(first, last, None)] = written else {
        return Err("A substring is written (first:last), with no stride.".into());
    };
    let len = view.element.len.divide(&char_size(target, view.element.ty)).known().unwrap_or(0);
    let (first, last) = (first.unwrap_or(1), last.unwrap_or(len));
    let (first, last) = if first <= last { (first, last) } else { (1, 0) };
    if first < 1 || last > len {
        return Err(format!("The substring {first}:{last} is outside the string's 1:{len}."));
    }
    Ok(view.substring(target, &first.into(), &last.into()))
}
