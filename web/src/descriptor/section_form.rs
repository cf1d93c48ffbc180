//! The lab's first part: a type, bounds and a section, and the descriptor that follows from them.

use std::rc::Rc;

use firlab_api::descriptor::{DescribeSection, Receiver, SectionInput, TypeCodeRow};
use serde::{Deserialize, Serialize};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::card::Card;
use super::kept::use_kept;
use crate::compiler::use_answer;
use crate::picker::select;

const DERIVED: &str = "type";
const CHARACTER: &str = "character";
const RECEIVERS: [(Receiver, &str); 4] = [
    (Receiver::Dummy, "assumed-shape dummy"),
    (Receiver::BindC, "bind(c) dummy"),
    (Receiver::Pointer, "pointer"),
    (Receiver::Allocatable, "allocatable"),
];

/// Name, type, kind, bounds, and one section or two. The lab opens on the first.
const EXAMPLES: [(&str, &str, u32, &str, &str); 9] = [
    ("Strided", "real", 8, "10, 4", "a(2:8:3, :)"),
    ("Reversed", "integer", 4, "-3:8", "a(7:-2:-3)"),
    ("Component", DERIVED, 4, "10, 4", "a(2:8:3, :)%x"),
    ("Substring", CHARACTER, 1, "6", "a(1:5:2)(3:6)"),
    ("Imaginary parts", "complex", 10, "4, 6", "a(3, :)%im"),
    ("Rank 3", "real", 4, "4, 3, 5", "a(1:3:2, 2:, ::2)"),
    ("Overlap", "real", 4, "8, 6", "a(2:7, 1:4); a(1::2, 3:)"),
    ("Huge", "real", 4, "100000, 5000, 3", "a(10::4, 2:100, 2)"),
    ("Empty", "logical", 1, "6, 4", "a(5:4, :)"),
];

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Form {
    keyword: String,
    kind: u32,
    length: String,
    components: String,
    bounds: String,
    section: String,
    second: String,
    receiver: Receiver,
}

impl Form {
    fn example(index: usize) -> Self {
        let (_, keyword, kind, bounds, sections) = EXAMPLES[index];
        let (section, second) = sections.split_once("; ").unwrap_or((sections, ""));
        Self {
            keyword: keyword.into(),
            kind,
            length: "8".into(),
            components: "integer :: id; real(8) :: x, y".into(),
            bounds: bounds.into(),
            section: section.into(),
            second: second.into(),
            receiver: Receiver::Dummy,
        }
    }

    fn query(&self) -> DescribeSection {
        DescribeSection {
            element: match self.keyword.as_str() {
                DERIVED => "type(t)".into(),
                CHARACTER => format!("character(kind={}, len={})", self.kind, self.length),
                keyword => format!("{keyword}({})", self.kind),
            },
            components: self.components.clone(),
            bounds: self.bounds.clone(),
            section: self.section.clone(),
            second: self.second.clone(),
            receiver: self.receiver,
        }
    }
}

/// A labelled choice among values, each with its text.
fn choice<T: Clone + PartialEq + 'static>(
    label: &str,
    options: Vec<(T, String)>,
    chosen: &T,
    on_choose: Callback<T>,
) -> Html {
    html! { <label><span>{ label }</span>{ select(label, options, chosen, on_choose) }</label> }
}

#[derive(PartialEq, Properties)]
pub struct SectionFormProps {
    pub codes: Rc<Vec<TypeCodeRow>>,
}

#[component]
pub fn SectionForm(props: &SectionFormProps) -> Html {
    let form = use_kept("firlab-section", || Form::example(0));
    let answer = use_answer(form.query());
    // The last descriptor stays, dimmed, while the input is half typed.
    let shown = use_mut_ref(|| None);
    if let Some(Ok(description)) = answer.value.as_deref() {
        shown.replace(Some(Rc::new(description.clone())));
    }
    let error = answer.value.as_deref().and_then(|answer| answer.as_ref().err());

    fn edit<T: 'static>(
        form: &UseStateHandle<Form>,
        change: impl Fn(&mut Form, T) + 'static,
    ) -> Callback<T> {
        let form = form.clone();
        Callback::from(move |value| {
            let mut next = (*form).clone();
            change(&mut next, value);
            form.set(next);
        })
    }
    let input = |label: &str,
                 class: &'static str,
                 about: SectionInput,
                 field: fn(&mut Form) -> &mut String| {
        let oninput = edit(&form, move |form, event: InputEvent| {
            *field(form) = event.target_unchecked_into::<HtmlInputElement>().value();
        });
        let invalid = error.is_some_and(|error| error.input == about).to_string();
        html! {
            <label {class}>
                <span>{ label }</span>
                <input value={field(&mut (*form).clone()).clone()} {oninput} aria-invalid={invalid}
                    spellcheck="false" autocapitalize="off" autocomplete="off" />
            </label>
        }
    };
    let intrinsics: Vec<_> = props.codes.iter().filter_map(|row| row.intrinsic.clone()).collect();
    let mut keywords: Vec<(String, String)> = Vec::new();
    for (keyword, _) in &intrinsics {
        if keywords.iter().all(|listed| listed.0 != *keyword) {
            keywords.push((keyword.clone(), keyword.clone()));
        }
    }
    keywords.push((DERIVED.into(), "derived type".into()));
    let of_type = intrinsics.iter().filter(|(keyword, _)| *keyword == form.keyword);
    let mut kinds: Vec<_> = of_type.map(|(_, kind)| (*kind, kind.to_string())).collect();
    kinds.sort();
    let set_keyword = edit(&form, move |form, keyword: String| {
        if !intrinsics.contains(&(keyword.clone(), form.kind)) {
            form.kind = if keyword == CHARACTER { 1 } else { 4 };
        }
        form.keyword = keyword;
    });
    let receivers = RECEIVERS.map(|(receiver, text)| (receiver, text.to_owned())).to_vec();
    html! {
        <>
            <div class="section-form">
                { choice("Type", keywords, &form.keyword, set_keyword) }
                if form.keyword == DERIVED {
                    { input("Components", "wide", SectionInput::Components, |form| &mut form.components) }
                } else {
                    { choice("Kind", kinds, &form.kind, edit(&form, |form, kind| form.kind = kind)) }
                }
                if form.keyword == CHARACTER {
                    { input("Length", "narrow", SectionInput::Element, |form| &mut form.length) }
                }
                { input("Bounds", "", SectionInput::Bounds, |form| &mut form.bounds) }
                { input("Section", "wide", SectionInput::Section, |form| &mut form.section) }
                { choice("Received by", receivers, &form.receiver, edit(&form, |form, it| form.receiver = it)) }
                { input("Draw with", "", SectionInput::Second, |form| &mut form.second) }
            </div>
            <div class="examples" role="group" aria-label="Examples">
                for (index, example) in EXAMPLES.iter().enumerate() {
                    <button aria-pressed={(*form == Form::example(index)).to_string()}
                        onclick={edit(&form, move |form, _| *form = Form::example(index))}>
                        { example.0 }
                    </button>
                }
            </div>
            <div role="alert">
                if let Some(error) = error { <p class="problem error">{ &error.message }</p> }
            </div>
            if let Some(description) = shown.borrow().clone() {
                <div class={classes!((answer.stale || error.is_some()).then_some("stale"))}>
                    <Card {description} />
                </div>
            }
        </>
    }
}
