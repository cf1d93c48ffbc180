//! The descriptors that a step's IR builds: one on show, and a way to pick the others.

use std::rc::Rc;

use firlab_api::descriptor::DescribeStep;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::card::Card;
use super::pointed::Pointed;
use crate::compiler::use_answer;

#[derive(PartialEq, Properties)]
pub struct DescriptorsProps {
    /// The step of the timeline whose descriptors are drawn.
    pub step: usize,
}

/// The content of the **Descriptor** region.
#[component]
pub fn Descriptors(props: &DescriptorsProps) -> Html {
    let picked = use_state_eq(|| None);
    let answer = use_answer(DescribeStep { step: props.step, index: *picked, rank: None });
    let pointed = use_context::<Pointed>().and_then(|label| (*label).clone());
    // A position means nothing in another list.
    use_effect_with(answer.value.as_ref().map(|found| found.total), {
        let picked = picked.setter();
        move |_| picked.set(None)
    });
    let Some(found) = answer.value else { return Html::default() };
    let shown = found.general.as_ref().or(found.chosen.as_ref().map(|it| &it.description));
    let is_shown =
        |name: &String| shown.is_some_and(|it| it.fields.iter().any(|field| field.name == *name));
    if let Some(label) = pointed.filter(|label| !label.fields.iter().all(is_shown)) {
        return html! { <AnyOfRank step={props.step} rank={label.rank} /> };
    } else if found.is_unread {
        return html! { <p class="muted">{ "firlab cannot parse this step's IR, so it draws no descriptor." }</p> };
    }
    if let Some(general) = &found.general {
        return html! {
            <div class="built">
                <span class="muted">{ "The LLVM dialect builds descriptors field by field. This is any of the greatest rank here." }</span>
                <Card description={Rc::new(general.clone())} />
            </div>
        };
    }
    let Some(chosen) = &found.chosen else {
        return html! {
            <p class="muted">
                { "This IR has no fir.embox, fir.rebox or hlfir.designate that builds a descriptor. \
                   Pass a section such as a(2:8:3) to an assumed-shape dummy to see one." }
            </p>
        };
    };
    let index = chosen.site.index;
    let go = |name: &'static str, sign: &str, to: Option<usize>| {
        let picked = picked.clone();
        html! {
            <button aria-label={name} title={name} disabled={to.is_none()} onclick={move |_| picked.set(to)}>
                { sign }
            </button>
        }
    };
    let previous = go("Previous descriptor", "‹", index.checked_sub(1));
    let next = go("Next descriptor", "›", Some(index + 1).filter(|&next| next < found.total));
    let onchange = move |event: Event| {
        picked.set(event.target_unchecked_into::<HtmlSelectElement>().value().parse().ok());
    };
    html! {
        <div class={classes!("built", answer.stale.then_some("stale"))}>
            <div class="picker">
                <select aria-label="Which descriptor" {onchange}>
                    for site in &found.nearby {
                        // A new key makes a new option, since `selected` binds only an untouched one.
                        <option key={format!("{} {index}", site.index)} value={site.index.to_string()}
                            selected={site.index == index}>
                            { format!("{} in {}: {}", site.title, site.scope, site.op) }
                        </option>
                    }
                </select>
                { previous }
                { next }
                <span class="muted">{ format!("{} of {}", index + 1, found.total) }</span>
            </div>
            if found.is_earlier {
                <span class="muted">{ "As it was before the LLVM dialect, which builds it field by field." }</span>
            }
            <Card description={Rc::new(chosen.description.clone())} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct AnyOfRankProps {
    step: usize,
    rank: usize,
}

/// Stands in while a label names a field that the descriptor on show does not have.
#[component]
fn AnyOfRank(&AnyOfRankProps { step, rank }: &AnyOfRankProps) -> Html {
    let answer = use_answer(DescribeStep { step, index: None, rank: Some(rank) });
    html! {
        if let Some(general) = answer.value.and_then(|found| found.general.clone()) {
            <div class="built">
                <span class="muted">{ format!("That line reaches a descriptor of rank {rank}, like this one.") }</span>
                <Card description={Rc::new(general)} />
            </div>
        }
    }
}
