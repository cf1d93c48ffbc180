//! The types of a step: one on show, and two ways to name another.

mod report;

use std::cell::Cell;
use std::rc::Rc;

use firlab_api::types::DescribeType;
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

use crate::compiler::use_answer;
use crate::picker::select;

/// The type that **Types** is about. It is a context, so that any descriptor can lead there.
pub type AskedType = UseStateHandle<Asked>;

#[derive(Clone, Default, PartialEq)]
pub struct Asked {
    pub text: String,
    /// Counts the links that were followed, each of which brings the view forward.
    pub links: u32,
}

/// Follows a link to the type that a text names.
pub fn follow(asked: &AskedType) -> Callback<String> {
    let asked = asked.clone();
    Callback::from(move |text| asked.set(Asked { text, links: asked.links + 1 }))
}

#[derive(PartialEq, Properties)]
pub struct TypesProps {
    pub step: usize,
    pub stale: bool,
    /// The number of links for which the view has already taken the focus.
    pub focused: Rc<Cell<u32>>,
}

#[component]
pub fn TypesView(props: &TypesProps) -> Html {
    let asked = use_context::<AskedType>().expect("the details are inside `Pointing`");
    let answer = use_answer(DescribeType { step: props.step, text: asked.text.clone() });
    let (typed, region) = (use_state_eq(String::new), use_node_ref());
    let ask = {
        let asked = asked.clone();
        Callback::from(move |text| asked.set(Asked { text, links: asked.links }))
    };
    let is_typed = *typed == asked.text;
    let is_refused = answer.value.as_ref().is_some_and(|it| matches!(it.chosen, Some(Err(_))));
    use_effect_with((asked.links, answer.stale), {
        let (region, focused, ask) = (region.clone(), props.focused.clone(), ask.clone());
        move |&(links, stale)| match stale {
            // A link that is followed goes away, so the focus must not stay on it.
            false if focused.replace(links) != links => {
                region.cast::<HtmlElement>().map(|region| region.focus());
            }
            // It was picked from another input.
            false if is_refused && !is_typed => ask.emit(String::new()),
            _ => {}
        }
    });
    let oninput = {
        let typed = typed.setter();
        ask.reform(move |event: InputEvent| {
            let text = event.target_unchecked_into::<HtmlInputElement>().value();
            typed.set(text.clone());
            text
        })
    };
    let content = answer.value.as_ref().map(|types| {
        let shown = types.chosen.as_ref().and_then(|chosen| chosen.as_ref().ok());
        let error = types.chosen.as_ref().and_then(|chosen| chosen.as_ref().err());
        let chosen = shown.map(|report| report.ty.fir.clone()).unwrap_or_default();
        let mut listed = Vec::from_iter(types.listed.iter().map(|it| (it.fir.clone(), it.name.clone())));
        if listed.iter().all(|option| option.0 != chosen) {
            listed.insert(0, (chosen.clone(), "Pick a type of this step".into()));
        }
        html! {
            <>
                <div class="picker">
                    { select("Which type", listed, &chosen, ask.clone()) }
                    <input aria-label="Any type" placeholder="or any: real(10), t%x, !fir.box<…>" {oninput}
                        value={if is_typed { (*typed).clone() } else { String::new() }}
                        aria-invalid={(is_typed && error.is_some()).to_string()}
                        spellcheck="false" autocapitalize="off" autocomplete="off" />
                </div>
                if types.total > types.listed.len() {
                    <p class="label">{ format!("{} more types are not listed. Type their names.", types.total - types.listed.len()) }</p>
                }
                if types.is_earlier { <p class="label">{ "The types are those from before the LLVM dialect." }</p> }
                <div role="alert">if let Some(error) = error { <p class="problem error">{ error }</p> }</div>
                { shown.map(|shown| report::view(shown, &follow(&asked))) }
            </>
        }
    });
    html! {
        <section class={classes!("pane-body", "types", (props.stale || answer.stale).then_some("stale"))}
            aria-label="Types" tabindex="-1" ref={region}>{ content }</section>
    }
}
