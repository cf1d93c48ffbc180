//! The **Problems** region: what is wrong with the input, or with the compiler.

use std::rc::Rc;

use firlab_api::input::Repair;
use firlab_api::timeline::{Position, Problem};
use yew::prelude::*;

use crate::repairs::Repairs;

/// How the timeline on show relates to the text in the editor.
#[derive(Clone, PartialEq)]
pub enum Status {
    Working,
    /// The first steps are those of the text, and more are to come.
    Partial,
    Current,
    Refused,
    /// No timeline will come, for this reason.
    Stopped(AttrValue),
}

#[derive(PartialEq, Properties)]
pub struct ProblemsProps {
    pub problems: Rc<[Problem]>,
    pub repairs: Rc<[Repair]>,
    pub status: Status,
    /// The browser would not store the draft.
    pub unsaved: bool,
    pub on_reveal: Callback<Position>,
    pub on_retry: Callback<()>,
}

#[component]
pub fn Problems(props: &ProblemsProps) -> Html {
    let place = |position| place(position, &props.on_reveal);
    let working = matches!(props.status, Status::Working | Status::Partial);
    let summary = match &props.status {
        Status::Stopped(reason) => stopped(reason, &props.on_retry),
        _ if !props.problems.is_empty() => Html::default(),
        _ if working => html! { <p class="quiet working">{ "Compiling…" }</p> },
        _ => html! { <p class="quiet fine">{ "No problems" }</p> },
    };
    html! {
        <section class="problems" aria-label="Problems" aria-live="polite" tabindex="0"
            aria-busy={working.to_string()}>
            { summary }
            for problem in props.problems.iter() {
                <div class={classes!("problem", problem.severity.name(), working.then_some("stale"))}>
                    <p>
                        <strong>{ problem.severity.name() }</strong>{ " " }
                        { place(problem.position) }{ " " }{ &problem.message }
                    </p>
                    for note in &problem.notes {
                        <p class="note">{ place(note.position) }{ " " }{ &note.message }</p>
                    }
                </div>
            }
            if !props.repairs.is_empty() {
                <Repairs repairs={props.repairs.clone()} stale={working} on_reveal={&props.on_reveal} />
            }
            if props.unsaved {
                <p class="problem warning">
                    { "This browser would not store your text, so a reload will lose it." }
                </p>
            }
        </section>
    }
}

pub fn stopped(reason: &str, on_retry: &Callback<()>) -> Html {
    html! {
        <p class="problem error">
            { reason }{ " Your text is unchanged. " }
            <button onclick={on_retry.reform(|_| ())}>{ "Try again" }</button>
        </p>
    }
}

pub fn place(position: Option<Position>, on_reveal: &Callback<Position>) -> Option<Html> {
    position.map(|at| {
        let onclick = on_reveal.reform(move |_| at);
        html! { <button class="place" {onclick}>{ format!("line {}:{}", at.line, at.column) }</button> }
    })
}
