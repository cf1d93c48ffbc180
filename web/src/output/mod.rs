//! The **IR output** region: the selected step, and the choice of how to show it.

mod compare;
mod lineage;

use std::rc::Rc;

use firlab_api::follow::{Lineage, Subject};
use firlab_api::listing::{Base, Listing, Show};
use firlab_api::run::Breakpoint;
use firlab_api::timeline::{Outcome, PrintStep, Step};
use yew::prelude::*;

use crate::bridge;
use crate::compiler::Compiler;
use crate::language::Hints;
use crate::listing::{ListingView, Marked};
use compare::Compare;
use lineage::LineageView;

#[derive(PartialEq, Properties)]
pub struct OutputProps {
    /// What the user has chosen, which a step without changes may not be able to show.
    pub listing: Listing,
    pub steps: Rc<[Step]>,
    pub marked: Option<Marked>,
    pub followed: Option<Subject>,
    pub breakpoints: Vec<Breakpoint>,
    pub on_change: Callback<Listing>,
    pub on_select: Callback<usize>,
    pub on_follow: Callback<Option<Subject>>,
    pub on_lineage: Callback<Option<Rc<Lineage>>>,
    pub on_toggle: Callback<Breakpoint>,
    pub is_log: bool,
    pub stale: bool,
}

#[component]
pub fn Output(props: &OutputProps) -> Html {
    let compiler = use_context::<Compiler>().expect("the app provides a compiler");
    let (has_tools, search, searches) =
        (use_state_eq(|| false), use_state_eq(AttrValue::default), use_state(|| 0));
    let ticket = use_mut_ref(|| None);
    let chosen = &props.listing;
    let (index, step) = (chosen.step, props.steps.get(chosen.step));
    let language = step.and_then(|step| step.language());
    let outcome = step.map(|step| step.outcome);
    let differs = match chosen.base {
        Base::Level(_) => true,
        Base::Step(_) => language.is_none(),
        // A log shows what a pass that failed has left.
        _ => outcome == Some(Outcome::Changed) || props.is_log && outcome == Some(Outcome::Failed),
    };
    let show = if differs { chosen.show } else { Show::Result };
    let listing =
        Listing { show, is_split: chosen.is_split && show != Show::Result, ..chosen.clone() };
    let is_rewrite = matches!(chosen.base, Base::Rewrite(_));

    let change = |target: Listing| props.on_change.reform(move |_: MouseEvent| target.clone());
    let choice = |target: Show, name: &str, title: &'static str| {
        html! {
            <button {title} aria-pressed={(show == target).to_string()} disabled={!differs}
                onclick={change(Listing { show: target, ..chosen.clone() })}>{ name }</button>
        }
    };
    let open_rewrites = change(Listing {
        base: if is_rewrite { Base::Previous } else { Base::Rewrite(0) },
        ..chosen.clone()
    });
    let on_rewrite = {
        let chosen = chosen.clone();
        props
            .on_change
            .reform(move |index| Listing { base: Base::Rewrite(index), ..chosen.clone() })
    };
    // What the tools have set is never in force while they are out of sight.
    let is_set = matches!(chosen.base, Base::Step(_) | Base::Level(_))
        || chosen.only.is_some()
        || chosen.is_split;
    let shows_tools = *has_tools || is_set;
    let toggle_tools = {
        let (has_tools, search) = (has_tools.setter(), search.setter());
        let reset = change(Listing { step: index, show: chosen.show, ..Listing::default() });
        move |event| {
            has_tools.set(!shows_tools);
            search.set(AttrValue::default());
            if is_set {
                reset.emit(event);
            }
        }
    };
    let on_compare = {
        let has_tools = has_tools.setter();
        props.on_change.reform(move |listing| {
            has_tools.set(true);
            listing
        })
    };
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
    let is_tall = shows_tools || is_rewrite || props.followed.is_some();
    let class = classes!(
        "pane",
        "output-pane",
        is_tall.then_some("tall"),
        listing.is_split.then_some("split")
    );
    html! {
        <section {class} aria-label="IR output" aria-busy={props.stale.to_string()}>
            <div class="pane-head">
                <h2>{ title }</h2>
                <div class="tools">
                    <div class="choices" role="group" aria-label="Show">
                        { choice(Show::Diff, "Diff", "The whole module, with its changes marked") }
                        { choice(Show::Changes, "Changes", "Only the lines around each change") }
                        { choice(Show::Result, "Result", "The module after this pass") }
                    </div>
                    <button title="Step through this pass one rewrite at a time" aria-pressed={is_rewrite.to_string()}
                        disabled={props.is_log || outcome != Some(Outcome::Changed) && !is_rewrite} onclick={open_rewrites}>{ "Rewrites" }</button>
                    <button title="Compare with any step or level, pick a function, or find text"
                        aria-expanded={shows_tools.to_string()} onclick={toggle_tools}>{ "Compare" }</button>
                    <button disabled={step.is_none() || props.stale} onclick={download}>{ "Download" }</button>
                </div>
            </div>
            if shows_tools {
                <Compare listing={chosen.clone()} steps={props.steps.clone()} is_log={props.is_log} search={&*search}
                    on_change={on_compare} on_search={let search = search.setter(); move |text| search.set(text)}
                    on_next={let searches = searches.clone(); move |()| searches.set(*searches + 1)} />
            }
            if let Some(step) = step {
                <Hints><ListingView {listing} caption={caption(step, props)} {extension} marked={props.marked.clone()}
                    search={&*search} searches={*searches} followed={props.followed.clone()} stale={props.stale}
                    breakpoints={props.breakpoints.clone()} on_follow={&props.on_follow} {on_rewrite}
                    on_toggle={(language.is_none() && !props.is_log && !is_rewrite).then(|| props.on_toggle.clone())} /></Hints>
            }
            if let Some(subject) = props.followed.clone() {
                <LineageView {subject} step={index} stale={props.stale} on_select={&props.on_select}
                    on_follow={&props.on_follow} on_lineage={&props.on_lineage} />
            }
        </section>
    }
}

fn caption(step: &Step, OutputProps { listing, steps, is_log, .. }: &OutputProps) -> String {
    match step.outcome {
        _ if let (Base::Step(at), None) = (&listing.base, step.language()) => {
            format!("Compared with step {at}, {}.", steps.get(*at).map_or("", |other| &other.name))
        }
        Outcome::Idle => format!("Nothing changed. {}", step.summary),
        Outcome::Failed if *is_log => format!("This pass failed. {}", step.summary),
        Outcome::Failed => "This pass failed; the reason is under the input.".into(),
        _ => step.summary.clone(),
    }
}
