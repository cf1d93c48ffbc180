//! The **History** region: the passes that did something to what is followed.

use std::rc::Rc;

use firlab_api::follow::{Follow, Lineage, Station, Subject};
use yew::prelude::*;

use crate::compiler::use_answer;
use crate::listing::explanation;
use crate::repairs::with_code;

#[derive(PartialEq, Properties)]
pub struct LineageProps {
    pub subject: Subject,
    pub step: usize,
    pub stale: bool,
    pub on_select: Callback<usize>,
    pub on_follow: Callback<Option<Subject>>,
    /// Is told what is on show, and `None` once nothing is.
    pub on_lineage: Callback<Option<Rc<Lineage>>>,
}

#[component]
pub fn LineageView(props: &LineageProps) -> Html {
    let answer = use_answer(Follow { subject: props.subject.clone() });
    let lineage = answer.value.and_then(|it| (*it).clone()).map(Rc::new);
    let on_lineage = props.on_lineage.clone();
    use_effect_with(lineage.clone(), move |lineage| {
        on_lineage.emit(lineage.clone());
        move || on_lineage.emit(None)
    });
    let Some(lineage) = lineage else { return Html::default() };
    let current = lineage.stations.iter().rposition(|station| station.step <= props.step);
    let go = |station: &Station| {
        let step = station.step;
        props.on_select.reform(move |_: MouseEvent| step)
    };
    let operand = |(name, subject): &(String, Subject)| {
        let subject = subject.clone();
        let onclick = props.on_follow.reform(move |_| Some(subject.clone()));
        html! { <button key={name.clone()} title="Follow this value" {onclick}><code>{ name }</code></button> }
    };
    html! {
        <section class={classes!("lineage", (props.stale || answer.stale).then_some("stale"))} aria-label="History">
            <div class="lineage-head">
                <h3>{ "Following " }{ with_code(&lineage.title) }</h3>
                if let Some((file, line)) = &lineage.source { <span class="muted">{ format!("{file}:{line}") }</span> }
                if let Some(station) = lineage.stations.iter().find(|it| it.removes_it) {
                    <button class="verdict" onclick={go(station)}>{ format!("Removed by {}", station.pass) }</button>
                }
                if !lineage.operands.is_empty() {
                    <span class="operands" role="group" aria-label="Operands">{ for lineage.operands.iter().take(6).map(operand) }</span>
                }
                <button class="close" aria-label="Stop following" title="Stop following (Esc)"
                    onclick={props.on_follow.reform(|_| None)}>{ "×" }</button>
            </div>
            <ol>
                for (index, station) in lineage.stations.iter().enumerate() {
                    <li key={station.step}>
                        <button aria-current={(current == Some(index)).then_some("step")} onclick={go(station)}>
                            <strong>{ &station.pass }</strong>
                            if let Some(role) = station.role() { { " " }<em>{ role }</em> }
                            { " " }<span class="muted">{ with_code(&station.account()) }</span>
                        </button>
                        if station.step == props.step {
                            for pattern in &station.patterns {
                                <p>
                                    <strong>{ &pattern.name }</strong>{ ": " }{ explanation(pattern) }
                                </p>
                            }
                        } else if !station.patterns.is_empty() {
                            <p class="names">{ Vec::from_iter(station.patterns.iter().map(|it| &*it.name)).join(", ") }</p>
                        }
                    </li>
                }
            </ol>
        </section>
    }
}
