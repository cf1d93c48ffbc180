//! The list of passes. It is one tab stop, and the arrow keys step through it.

use std::rc::Rc;

use firlab_api::timeline::{Outcome, Step};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PassesProps {
    pub steps: Rc<[Step]>,
    pub selected: usize,
    pub stale: bool,
    pub is_log: bool,
    /// The choice of pipeline.
    pub chooser: Html,
    pub on_select: Callback<usize>,
}

#[component]
pub fn Passes(props: &PassesProps) -> Html {
    let hide_idle = use_state(|| false);
    let list = use_node_ref();
    let is_shown = |&index: &usize| {
        !*hide_idle || index == props.selected || props.steps[index].outcome != Outcome::Idle
    };
    let shown: Vec<usize> = (0..props.steps.len()).filter(is_shown).collect();
    use_effect_with((props.selected, shown.len()), {
        let list = list.clone();
        move |&(selected, _)| _ = keep_in_view(&list, selected)
    });

    let onkeydown = {
        let (shown, list, on_select) = (shown.clone(), list.clone(), props.on_select.clone());
        let here = shown.iter().position(|&index| index == props.selected).unwrap_or(0);
        move |event: KeyboardEvent| {
            let target = match event.key().as_str() {
                "ArrowDown" => shown.get(here + 1),
                "ArrowUp" => shown.get(here.wrapping_sub(1)),
                "Home" => shown.first(),
                "End" => shown.last(),
                _ => return,
            };
            event.prevent_default();
            if let Some(&index) = target {
                button(&list, index).map(|button| button.focus());
                on_select.emit(index);
            }
        }
    };
    let toggle = {
        let hide_idle = hide_idle.clone();
        move |_| hide_idle.set(!*hide_idle)
    };
    html! {
        <div class="pane passes-pane">
            <div class="pane-head">
                <h2>{ if props.is_log { "Log" } else { "Passes" } }</h2>
                <div class="tools">
                    <button aria-pressed={hide_idle.to_string()} onclick={toggle}>{ "Hide idle" }</button>
                </div>
            </div>
            { props.chooser.clone() }
            <ol class={classes!("passes", props.stale.then_some("stale"))} aria-label="Passes"
                ref={list} {onkeydown}>
                for index in shown { <li key={index}>{ step_button(props, index) }</li> }
            </ol>
        </div>
    }
}

fn button(list: &NodeRef, index: usize) -> Option<HtmlElement> {
    let found = list.cast::<Element>()?.query_selector(&format!("[data-step='{index}']"));
    found.ok()?.map(JsCast::unchecked_into)
}

/// Scrolls the list, and never the page, until a step can be seen.
fn keep_in_view(list: &NodeRef, index: usize) -> Option<()> {
    let (button, list) = (button(list, index)?, list.cast::<Element>()?);
    let (top, height) = (button.offset_top(), button.offset_height());
    let least = top + 2 * height - list.client_height();
    list.set_scroll_top(list.scroll_top().max(least).min(top - height));
    Some(())
}

fn step_button(props: &PassesProps, index: usize) -> Html {
    let step = &props.steps[index];
    let noun = |ops: i64| if ops.abs() == 1 { "op" } else { "ops" };
    let (class, effect) = match step.outcome {
        Outcome::Input => ("input", format!("{} {}", step.ops, noun(step.ops.into()))),
        Outcome::Idle => ("idle", "idle".into()),
        Outcome::Skipped => ("idle", "skipped".into()),
        Outcome::Translated => ("input", "text".into()),
        Outcome::Failed => ("failed", "failed".into()),
        Outcome::Changed => match i64::from(step.ops) - i64::from(props.steps[index - 1].ops) {
            0 => ("changed", "changed".into()),
            ops => ("changed", format!("{ops:+} {}", noun(ops)).replace('-', "−")),
        },
    };
    let options = step.telling_options(&props.steps);
    let selected = index == props.selected;
    html! {
        <button {class} title={format!("{}\n{}", step.notation, step.summary).trim().to_owned()} data-step={index.to_string()}
            aria-current={selected.then_some("step")} tabindex={if selected { "0" } else { "-1" }}
            onclick={props.on_select.reform(move |_| index)}>
            <span class="name">{ &step.name }</span>{ " " }<span class="effect">{ effect }</span>
            if !options.is_empty() { { " " }<span class="options">{ options }</span> }
        </button>
    }
}
