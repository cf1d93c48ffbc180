//! The descriptors that a step's IR builds: one on show, and a way to pick the others.

use std::cell::Cell;
use std::rc::Rc;

use firlab_api::descriptor::{Beside, DescribeStep, Site};
use yew::prelude::*;

use super::card::Card;
use super::pointed::Pointed;
use crate::compiler::use_answer;
use crate::picker::{pager, select};

#[derive(PartialEq, Properties)]
pub struct DescriptorsProps {
    /// The step of the timeline whose descriptors are drawn.
    pub step: usize,
    pub is_hidden: bool,
}

/// The content of the **Descriptor** region. While hidden it asks nothing, but keeps its choice.
#[component]
pub fn Descriptors(&DescriptorsProps { step, is_hidden }: &DescriptorsProps) -> Html {
    let (picked, total) = (use_state_eq(|| (None, Beside::Usual)), use_ref(Cell::default));
    html! { if !is_hidden { <Shown {step} {picked} {total} /> } }
}

#[derive(PartialEq, Properties)]
struct ShownProps {
    step: usize,
    picked: UseStateHandle<(Option<usize>, Beside)>,
    /// The length of the list that it was picked from.
    total: Rc<Cell<usize>>,
}

#[component]
fn Shown(props: &ShownProps) -> Html {
    let picked = props.picked.clone();
    let (index, beside) = *picked;
    let answer = use_answer(DescribeStep { step: props.step, index, rank: None, beside });
    let pointed = use_context::<Pointed>().and_then(|label| (*label).clone());
    // A position means nothing in another list.
    use_effect_with(answer.value.as_ref().map(|found| found.total), {
        let (picked, known) = (picked.setter(), props.total.clone());
        move |&total| {
            if total.is_some_and(|total| known.replace(total) != total) {
                picked.set((None, Beside::Usual));
            }
        }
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
    let choose = Callback::from(move |choice| picked.set(choice));
    let pick = choose.reform(|index| (Some(index), Beside::Usual));
    let named =
        |site: &Site| (site.index, format!("{} in {}: {}", site.title, site.scope, site.op));
    let companion = |site: &Site| (Beside::Site(site.index), site.title.clone());
    let companions = [(Beside::Nothing, "nothing else".into())].into_iter();
    let companions = companions.chain(chosen.companions.iter().map(companion)).collect();
    let beside = chosen.beside.map_or(Beside::Nothing, Beside::Site);
    html! {
        <div class={classes!("built", answer.stale.then_some("stale"))}>
            <div class="pickers">
                <div class="picker">
                    { select("Which descriptor", found.nearby.iter().map(named).collect(), &index, pick.clone()) }
                    { pager("descriptor", index, found.total, pick) }
                </div>
                if !chosen.companions.is_empty() {
                    <div class="picker beside">
                        <span class="muted">{ "Draw with" }</span>
                        { select("Draw with", companions, &beside, choose.reform(move |it| (Some(index), it))) }
                    </div>
                }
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
    let answer = use_answer(DescribeStep { step, rank: Some(rank), ..DescribeStep::default() });
    html! {
        if let Some(general) = answer.value.and_then(|found| found.general.clone()) {
            <div class="built">
                <span class="muted">{ format!("That line reaches a descriptor of rank {rank}, like this one.") }</span>
                <Card description={Rc::new(general)} />
            </div>
        }
    }
}
