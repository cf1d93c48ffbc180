//! The content of **Program output**: what the program has printed, and how it ended.

use firlab_api::run::{Ending, Location, Report, Status};
use firlab_api::timeline::{Position, Problem};
use web_sys::Element;
use yew::prelude::*;

use crate::numbers::{counted, grouped};
use crate::repairs::with_code;

/// The Fortran file and line or, where the IR names none, the line of the input.
pub fn name(location: &Location) -> String {
    match &location.fortran {
        // Flang writes absolute paths.
        Some((file, line)) => format!("{}:{line}", file.rsplit(['/', '\\']).next().unwrap_or(file)),
        None => format!("IR line {}", location.position.line),
    }
}

pub fn link(location: &Location, on_visit: &Callback<Location>) -> Html {
    let (name, location) = (name(location), location.clone());
    html! { <button class="place" onclick={on_visit.reform(move |_| location.clone())}>{ name }</button> }
}

pub fn summary(status: &Status) -> String {
    let steps = counted(status.step, "step");
    match &status.ending {
        _ if status.is_moving => format!("Running: {steps}"),
        Some(Ending::Exit(code)) => format!("Ended with status {code} after {steps}"),
        Some(Ending::Fault(_)) => format!("Stopped by a fault after {steps}"),
        Some(Ending::Ours(_)) => format!("Stopped by firlab after {steps}"),
        None if status.step == status.furthest => format!("Paused after {steps}"),
        None => format!("At step {} of {}", grouped(status.step), grouped(status.furthest)),
    }
}

/// `has_stack` says that the calls are listed elsewhere.
pub fn of_run(status: &Status, has_stack: bool, on_visit: &Callback<Location>) -> Html {
    let link = |location: &Location| link(location, on_visit);
    let listed = &status.stack[..if has_stack { 0 } else { status.stack.len() }];
    let report = |class, lead: &str, Report { message, notes, .. }: &Report| {
        html! {
            <div class={classes!("problem", class)} role="alert">
                <p>
                    <strong>{ lead }</strong>{ " " }
                    { status.stack.first().map(|call| link(&call.location)) }{ " " }{ with_code(message) }
                </p>
                for (depth, call) in listed.iter().enumerate() {
                    <p class="note">
                        { if depth == 0 { "in " } else { "called from " } }<code>{ &call.procedure }</code>
                        if depth > 0 { { " at " }{ link(&call.location) } }
                    </p>
                }
                if !has_stack && status.depth > listed.len() {
                    <p class="note">{ format!("and from {} more", status.depth - listed.len()) }</p>
                }
                for (note, location) in notes {
                    <p class="note">{ location.as_ref().map(link) }{ " " }{ with_code(note) }</p>
                }
            </div>
        }
    };
    let ending = match &status.ending {
        Some(Ending::Fault(fault)) => report(Some("error"), &fault.label, fault),
        Some(Ending::Ours(limit)) => report(None, "firlab cannot go on.", limit),
        _ => Html::default(),
    };
    html! {
        <>
            if status.omitted > 0 && !status.is_moving {
                <p class="muted">{ format!("The first {} are not shown.", counted(status.omitted, "byte")) }</p>
            }
            if !status.output.is_empty() {
                <Printed text={status.output.clone()} />
            } else if !status.is_moving {
                <p class="muted">{ "Nothing has been printed." }</p>
            }
            { ending }
            if let Some(remark) = &status.remark { <p class="problem" role="status">{ remark }</p> }
        </>
    }
}

pub fn refusal(problem: &Problem, on_reveal: &Callback<Position>) -> Html {
    html! {
        <div class="problem" role="alert">
            <p>
                <strong>{ "firlab cannot run this." }</strong>{ " " }
                { crate::problems::place(problem.position, on_reveal) }{ " " }{ &problem.message }
            </p>
            for note in &problem.notes { <p class="note">{ &note.message }</p> }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PrintedProps {
    text: AttrValue,
}

/// Keeps its end in view, as a terminal does.
#[component]
fn Printed(PrintedProps { text }: &PrintedProps) -> Html {
    let node = use_node_ref();
    use_effect_with(text.clone(), {
        let node = node.clone();
        move |_| node.cast::<Element>().iter().for_each(|it| it.set_scroll_top(it.scroll_height()))
    });
    html! { <pre ref={node} tabindex="0">{ text }</pre> }
}
