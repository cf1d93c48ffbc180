//! The **IR output** region: the selected step, and the choice of how to show it.

use firlab_api::run::Breakpoint;
use firlab_api::timeline::{Listing, Outcome, PrintStep, Show, Step};
use yew::prelude::*;

use crate::bridge;
use crate::compiler::Compiler;
use crate::listing::{ListingView, Marked};

#[derive(PartialEq, Properties)]
pub struct OutputProps {
    pub index: usize,
    pub step: Option<Step>,
    pub marked: Option<Marked>,
    pub breakpoints: Vec<Breakpoint>,
    pub on_toggle: Callback<Breakpoint>,
    pub is_log: bool,
    pub stale: bool,
}

#[component]
pub fn Output(props: &OutputProps) -> Html {
    let compiler = use_context::<Compiler>().expect("the app provides a compiler");
    let chosen = use_state_eq(|| Show::Diff);
    let ticket = use_mut_ref(|| None);
    let (index, step) = (props.index, props.step.as_ref());
    // A log shows what a pass that failed has left.
    let changed = step.is_some_and(|step| {
        step.outcome == Outcome::Changed || props.is_log && step.outcome == Outcome::Failed
    });
    let show = if changed { *chosen } else { Show::Result };

    let choice = |target: Show, name: &str, title: &'static str| {
        let chosen = chosen.clone();
        html! {
            <button {title} aria-pressed={(show == target).to_string()} disabled={!changed}
                onclick={move |_| chosen.set(target)}>{ name }</button>
        }
    };
    let language = step.and_then(|step| step.language());
    let extension = language.map_or("mlir", |language| language.extension);
    let file = format!("{index}-{}.{extension}", step.map_or("", |step| &step.name));
    let download = move |_| {
        let file = file.clone();
        let save = move |text| bridge::download(&file, &text);
        ticket.replace(Some(compiler.client.ask_raw(PrintStep { step: index }, save)));
    };
    let title = match step {
        Some(step) if props.is_log => html! { <>{ "Logged: " }<code>{ &step.name }</code></> },
        Some(step) if step.outcome == Outcome::Input => html! { "As read" },
        Some(_) if let Some(language) = language => html! { language.title },
        Some(step) if matches!(step.outcome, Outcome::Failed | Outcome::Skipped) => {
            html! { <>{ "Before " }<code>{ &step.name }</code></> }
        }
        Some(step) => html! { <>{ "After " }<code>{ &step.name }</code></> },
        None => html! { "Output" },
    };
    html! {
        <section class="pane output-pane" aria-label="IR output" aria-busy={props.stale.to_string()}>
            <div class="pane-head">
                <h2>{ title }</h2>
                <div class="tools">
                    <div class="choices" role="group" aria-label="Show">
                        { choice(Show::Diff, "Diff", "The whole module, with its changes marked") }
                        { choice(Show::Changes, "Changes", "Only the lines around each change") }
                        { choice(Show::Result, "Result", "The module after this pass") }
                    </div>
                    <button disabled={step.is_none() || props.stale} onclick={download}>{ "Download" }</button>
                </div>
            </div>
            if let Some(step) = step {
                <ListingView listing={Listing { step: index, show }} caption={caption(step, props.is_log)}
                    {extension} marked={props.marked.clone()} stale={props.stale}
                    breakpoints={props.breakpoints.clone()}
                    on_toggle={(language.is_none() && !props.is_log).then(|| props.on_toggle.clone())} />
            }
        </section>
    }
}

fn caption(step: &Step, is_log: bool) -> String {
    match step.outcome {
        Outcome::Idle => format!("Nothing changed. {}", step.summary),
        Outcome::Failed if is_log => format!("This pass failed. {}", step.summary),
        Outcome::Failed => "This pass failed; the reason is under the input.".into(),
        _ => step.summary.clone(),
    }
}
