//! The **Host and device** region: each side's symbols at a step, and why globals were copied.

use std::rc::Rc;

use firlab_api::sides::{Definition, ListSides, Pair};
use firlab_api::timeline::{Place, Step};
use yew::prelude::*;

use crate::compiler::use_answer;
use crate::repairs::with_code;

/// How many symbols are listed at first, and how many more at each request.
const BATCH: usize = 200;

#[derive(PartialEq, Properties)]
pub struct SidesProps {
    /// `None` until a step is chosen.
    pub step: Option<usize>,
    pub steps: Rc<[Step]>,
    /// The place that is on show in the output.
    pub place: Option<Place>,
    pub stale: bool,
    pub on_show: Callback<Place>,
    pub on_select: Callback<usize>,
}

#[component]
pub fn SidesView(props: &SidesProps) -> Html {
    let limit = use_state_eq(|| BATCH);
    let answer = use_answer(ListSides { step: props.step, limit: *limit });
    let Some(sides) = answer.value else { return Html::default() };
    let name =
        |step: usize| props.steps.get(step).map(|step| html! { <code>{ &step.name }</code> });
    let to_come = sides.first.filter(|&first| first > sides.step).map(|first| {
        html! {
            <>
                { " The device has no module of its own yet. " }
                <button onclick={props.on_select.reform(move |_| first)}>{ "Go to " }{ name(first) }</button>
            </>
        }
    });
    let listed = sides.pairs.len();
    html! {
        <section class={classes!("sides", (props.stale || answer.stale).then_some("stale"))}
            aria-label="Host and device">
            <h2 class="visually-hidden">{ "Host and device" }</h2>
            <p class="muted">
                if sides.step == 0 { { "As read" } } else { { "After " }{ name(sides.step) } }{ "." }
                { to_come }
            </p>
            <table>
                <thead><tr><th>{ "Host" }</th><th>{ "Device" }</th><th>{ "Why it was copied" }</th></tr></thead>
                <tbody>for pair in &sides.pairs { { view_pair(props, pair) } }</tbody>
            </table>
            if listed < sides.total {
                <p>
                    <button onclick={move |_| limit.set(*limit + BATCH)}>{ "Show more" }</button>
                    <span class="muted">{ format!(" {listed} of {} are listed.", sides.total) }</span>
                </p>
            }
        </section>
    }
}

fn view_pair(props: &SidesProps, pair: &Pair) -> Html {
    let cell = |Definition { kind, place }: Definition| {
        let is_shown = props.place.as_ref() == Some(&place);
        html! {
            <button aria-current={is_shown.then_some("location")} title="Show it in the IR"
                onclick={props.on_show.reform(move |_| place.clone())}>
                <code>{ &pair.name }</code>{ " " }<span class="muted">{ kind }</span>
            </button>
        }
    };
    html! {
        <tr class={classes!((pair.host.is_some() && pair.device.is_some()).then_some("both"))}>
            <td>{ pair.host.clone().map(cell) }</td>
            <td>{ pair.device.clone().map(cell) }</td>
            <td class="why">{ pair.reason.as_deref().map(with_code) }</td>
        </tr>
    }
}
