//! The list of passes. It is one tab stop, and the arrow keys step through it.

use std::rc::Rc;

use firlab_api::timeline::{Outcome, Step};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PassesProps {
    pub steps: Rc<[Step]>,
    pub selected: usize,
    pub stale: bool,
    pub is_log: bool,
    pub pipeline: AttrValue,
    pub on_select: Callback<usize>,
    pub on_pipeline: Callback<String>,
}

#[component]
pub fn Passes(props: &PassesProps) -> Html {
    let hide_idle = use_state(|| false);
    let list = use_node_ref();
    let is_shown = |&index: &usize| {
        !*hide_idle || index == props.selected || props.steps[index].outcome != Outcome::Idle
    };
    let shown: Vec<usize> = (0..props.steps.len()).filter(is_shown).collect();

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
                focus(&list, index);
                on_select.emit(index);
            }
        }
    };
    let toggle = {
        let hide_idle = hide_idle.clone();
        move |_| hide_idle.set(!*hide_idle)
    };
    let on_pipeline = props
        .on_pipeline
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <div class="pane passes-pane">
            <div class="pane-head">
                <h2>{ if props.is_log { "Log" } else { "Passes" } }</h2>
                <div class="tools">
                    <button aria-pressed={hide_idle.to_string()} onclick={toggle}>{ "Hide idle" }</button>
                </div>
            </div>
            <ol class={classes!("passes", props.stale.then_some("stale"))} aria-label="Passes"
                ref={list} {onkeydown}>
                for index in shown { <li key={index}>{ step_button(props, index) }</li> }
            </ol>
            <label class="pipeline">
                <span>{ "Your own pipeline" }</span>
                <input placeholder="e.g. cse,canonicalize" spellcheck="false" autocapitalize="off"
                    value={&props.pipeline} oninput={on_pipeline} />
            </label>
        </div>
    }
}

fn focus(list: &NodeRef, index: usize) -> Option<()> {
    let button =
        list.cast::<Element>()?.query_selector(&format!("[data-step='{index}']")).ok()??;
    button.unchecked_into::<HtmlElement>().focus().ok()
}

fn step_button(props: &PassesProps, index: usize) -> Html {
    let step = &props.steps[index];
    let noun = |ops: i64| if ops.abs() == 1 { "op" } else { "ops" };
    let (class, effect) = match step.outcome {
        Outcome::Input => ("input", format!("{} {}", step.ops, noun(step.ops.into()))),
        Outcome::Idle => ("idle", "idle".into()),
        Outcome::Failed => ("failed", "failed".into()),
        Outcome::Changed => match i64::from(step.ops) - i64::from(props.steps[index - 1].ops) {
            0 => ("changed", "changed".into()),
            ops => ("changed", format!("{ops:+} {}", noun(ops)).replace('-', "−")),
        },
    };
    let selected = index == props.selected;
    html! {
        <button {class} title={step.summary.clone()} data-step={index.to_string()}
            aria-current={selected.then_some("step")} tabindex={if selected { "0" } else { "-1" }}
            onclick={props.on_select.reform(move |_| index)}>
            <span class="name">{ &step.name }</span>{ " " }<span class="effect">{ effect }</span>
        </button>
    }
}
