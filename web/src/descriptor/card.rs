//! One descriptor: its picture, its fields and its bytes. Pointing at any of them lights the others.

use std::ops::Range;
use std::rc::Rc;

use firlab_api::descriptor::{DerivedType, Description, Field, Finding, Picture, Role};
use firlab_api::timeline::Severity;
use yew::prelude::*;

use super::grid::Grid;
use super::pointed::Pointed;
use crate::types::{self, AskedType};

const BYTES_PER_ROW: u32 = 8;

/// What the user points at, by its index.
#[derive(Clone, Copy, PartialEq)]
enum Focus {
    Cell(usize),
    Field(usize),
}

/// What lights up with a focus.
#[derive(Default)]
struct Lit {
    /// The first is the one whose address is worked out.
    cells: Vec<usize>,
    /// The dimensions whose strides are in play.
    strides: Vec<usize>,
    fields: Vec<usize>,
}

impl Lit {
    fn with(mut self, more: Self) -> Self {
        self.cells.extend(more.cells);
        self.strides.extend(more.strides);
        self.fields.extend(more.fields);
        self
    }
}

fn lit(description: &Description, focus: Focus) -> Option<Lit> {
    let (cells, arrows) = match &description.picture {
        Some(picture) => (&picture.cells[..], &picture.arrows[..]),
        None => Default::default(),
    };
    let mut lit = Lit::default();
    match focus {
        Focus::Cell(cell) => {
            lit.cells.push(cell);
            lit.strides.clone_from(&cells.get(cell)?.moved);
            let used = |&at: &usize| match description.fields[at].role {
                Role::Base => true,
                Role::Stride(dim) => lit.strides.contains(&dim),
                _ => false,
            };
            lit.fields = (0..description.fields.len()).filter(used).collect();
        }
        Focus::Field(field) => {
            lit.fields.push(field);
            match description.fields.get(field)?.role {
                Role::Base | Role::ElemLen | Role::LowerBound(_) => lit.cells.push(0),
                Role::Extent(dim) => {
                    let on_line = |&at: &usize| cells[at].moved.iter().all(|&moved| moved == dim);
                    lit.cells.extend((0..cells.len()).rev().filter(on_line));
                }
                Role::Stride(dim) => {
                    lit.strides.push(dim);
                    lit.cells.extend(arrows.iter().filter(|it| it.dim == dim).map(|it| it.to));
                }
                Role::Other => {}
            }
        }
    }
    Some(lit)
}

#[derive(PartialEq, Properties)]
pub struct CardProps {
    pub description: Rc<Description>,
    /// Is given the addresses of an element of a paused run that is clicked.
    #[prop_or_default]
    pub on_pick: Callback<Range<u64>>,
}

#[component]
pub fn Card(props: &CardProps) -> Html {
    let description = &*props.description;
    let (focus, asked) = (use_state_eq(|| None), use_context::<AskedType>());
    let pointed = use_context::<Pointed>().and_then(|label| (*label).clone());
    let pointed = pointed.map(|label| label.fields).unwrap_or_default();
    let is_named = |&at: &usize| pointed.contains(&description.fields[at].name);
    let named = (0..description.fields.len()).filter(is_named).map(Focus::Field);
    let lit = named.chain(*focus).filter_map(|focus| lit(description, focus));
    let lit = lit.fold(Lit::default(), Lit::with);
    let point = {
        let focus = focus.setter();
        Callback::from(move |at| focus.set(at))
    };
    let class = |at: usize, field: &Field| {
        let faulty = description.findings.iter().any(|finding| {
            finding.severity == Severity::Error && finding.field.as_ref() == Some(&field.name)
        });
        classes!(
            lit.fields.contains(&at).then_some("on"),
            faulty.then_some("faulty"),
            field.bytes.is_none().then_some("open")
        )
    };
    let row = |(at, field): (usize, &Field)| {
        let enter = Some(Focus::Field(at));
        html! {
            <tr class={class(at, field)} tabindex="0" onpointerenter={point.reform(move |_| enter)}
                onfocus={point.reform(move |_| enter)} onblur={point.reform(|_| None)}>
                <th scope="row">{ &field.name }</th>
                <td class="value">{ &field.value }</td>
                <td class="meaning">{ &field.meaning }</td>
            </tr>
        }
    };
    let bytes = |(at, field): (usize, &Field)| {
        html! {
            <>
                if field.offset.is_multiple_of(BYTES_PER_ROW) { <span class="offset">{ field.offset }</span> }
                <span class={class(at, field)} style={format!("grid-column: span {}", field.size)}
                    title={field.name.clone()} onpointerenter={point.reform(move |_| Some(Focus::Field(at)))}>
                    { field.hex() }
                </span>
            </>
        }
    };
    let fields = || description.fields.iter().enumerate();
    html! {
        <article class="descriptor">
            <header>
                <h3><code>{ &description.title }</code></h3>
                <code class="muted">{ &description.declaration }</code>
                <p>{ &description.summary }</p>
            </header>
            { findings(&description.findings, true) }
            <div class="views" onpointerleave={point.reform(|_| None)}>
                if let Some(picture) = &description.picture {
                    <figure>
                        <figcaption class="label">{ &picture.caption }</figcaption>
                        <Grid picture={picture.clone()} cells={lit.cells.clone()} strides={lit.strides.clone()}
                            on_point={point.reform(|cell: Option<usize>| cell.map(Focus::Cell))}
                            on_pick={&props.on_pick} />
                        { arithmetic(picture, &lit) }
                    </figure>
                }
                <div class="field-list">
                    <table class="fields">
                        <caption class="label">{ "Fields" }</caption>
                        <tbody>{ for fields().map(row) }</tbody>
                    </table>
                    { description.derived_type.clone().zip(asked).map(|(ty, asked)| to_type(ty, &asked)) }
                </div>
                <div>
                    <div class="label">{ "Bytes" }</div>
                    <div class="bytes" role="group" aria-label="Bytes">{ for fields().map(bytes) }</div>
                </div>
            </div>
            { findings(&description.findings, false) }
        </article>
    }
}

/// Follows the addendum.
fn to_type(DerivedType { name, symbol, is_declared }: DerivedType, asked: &AskedType) -> Html {
    html! {
        <button class="to-type" onclick={types::follow(asked).reform(move |_| symbol.clone())}>
            { "Type descriptor of " }<code>{ name }</code>
            if is_declared { { ", the declared type" } }
        </button>
    }
}

/// The address of the element that is pointed at, or else of the last one.
fn arithmetic(picture: &Picture, lit: &Lit) -> Option<Html> {
    let cell = lit.cells.first().and_then(|&at| picture.cells.get(at)).or(picture.cells.last())?;
    let content = picture.content(cell.row, cell.column);
    Some(html! {
        <p class="arithmetic" aria-live="polite">
            <span>
                { "Element " }<code>{ &cell.name }</code>
                if let Some(content) = content { { ": " }<code>{ content.text() }</code> }
            </span>
            <span>{ " at " }<code>{ &cell.address }</code></span>
        </p>
    })
}

/// Either what is wrong, or the remarks.
fn findings(findings: &[Finding], wrong: bool) -> Html {
    let wanted = |finding: &&Finding| (finding.severity != Severity::Remark) == wrong;
    html! {
        for finding in findings.iter().filter(wanted) {
            <p class={if wrong { classes!("problem", finding.severity.name()) } else { classes!("remark") }}>
                if wrong { <strong>{ finding.severity.name() }{ " " }</strong> }
                if let Some(field) = &finding.field { <code>{ field }{ ": " }</code> }
                { &finding.message }
            </p>
        }
    }
}
