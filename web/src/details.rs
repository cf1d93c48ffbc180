//! The pane under the workbench, which shows a step's descriptors, control flow or types, the
//! pipeline's temporaries, or the host beside the device.

use firlab_api::temporaries::ListTemporaries;
use firlab_api::timeline::{Place, Position};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::compiler::use_answer_at;
use crate::descriptor::Descriptors;
use crate::graph::FlowView;
use crate::temporaries::TemporariesView;
use crate::types::{AskedType, TypesView};

/// How many temporaries are listed at first, and how many more at each request.
const BATCH: usize = 50;

/// A view of the pane. Its name in snake case is what examples and links store.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tab {
    #[default]
    Descriptor,
    Temporaries,
    Sides,
    Flow,
    Types,
}

#[derive(PartialEq, Properties)]
pub struct DetailsProps {
    pub tab: Tab,
    pub on_tab: Callback<Tab>,
    /// `None` until an input has been read.
    pub step: Option<usize>,
    pub place: Option<Place>,
    pub stale: bool,
    /// The view of host and device, for CUDA Fortran.
    pub sides: Option<Html>,
    /// Changes when a run has got further.
    pub progress: u32,
    pub on_show: Callback<Place>,
    pub on_reveal: Callback<Position>,
}

#[component]
pub fn Details(props: &DetailsProps) -> Html {
    let shown = match props.tab {
        Tab::Sides if props.sides.is_none() => Tab::Descriptor,
        tab => tab,
    };
    let (links, focused) =
        (use_context::<AskedType>().map_or(0, |asked| asked.links), use_ref(Default::default));
    use_effect_with(links, {
        let on_tab = props.on_tab.clone();
        move |&links| {
            if links > 0 {
                on_tab.emit(Tab::Types);
            }
        }
    });
    let limit = use_state_eq(|| BATCH);
    let answer = use_answer_at(ListTemporaries { limit: Some(*limit) }, props.progress);
    let list = answer.value.filter(|_| props.step.is_some());
    let button = |target: Tab, label: Html| {
        let (onclick, pressed) = (props.on_tab.reform(move |_| target), shown == target);
        html! { <button aria-pressed={pressed.to_string()} {onclick}>{ label }</button> }
    };
    let count =
        list.as_ref().map(|list| html! { <>{ " " }<span class="count">{ list.total }</span></> });
    html! {
        <div class="pane details-pane">
            <div class="pane-head">
                <div class="tabs" role="group" aria-label="Details">
                    { button(Tab::Descriptor, html! { "Descriptor" }) }
                    { button(Tab::Temporaries, html! { <>{ "Temporaries" }{ count }</> }) }
                    { button(Tab::Flow, html! { "Control flow" }) }
                    { button(Tab::Types, html! { "Types" }) }
                    if props.sides.is_some() { { button(Tab::Sides, html! { "Host and device" }) } }
                </div>
            </div>
            <section class={classes!("pane-body", props.stale.then_some("stale"))} aria-label="Descriptor"
                hidden={shown != Tab::Descriptor}>
                <h2 class="visually-hidden">{ "Descriptor" }</h2>
                if let Some(step) = props.step { <Descriptors {step} is_hidden={shown != Tab::Descriptor} /> }
            </section>
            if let Some(step) = props.step.filter(|_| shown == Tab::Flow) {
                <FlowView {step} place={props.place.clone()} stale={props.stale} on_show={&props.on_show} />
            }
            if let Some(step) = props.step.filter(|_| shown == Tab::Types) {
                <TypesView {step} stale={props.stale} {focused} />
            }
            { props.sides.clone().filter(|_| shown == Tab::Sides) }
            if let Some(list) = list.filter(|_| shown == Tab::Temporaries) {
                <TemporariesView {list} place={props.place.clone()} stale={props.stale || answer.stale}
                    on_show={&props.on_show} on_reveal={&props.on_reveal}
                    on_more={move |()| limit.set(*limit + BATCH)} />
            }
        </div>
    }
}
