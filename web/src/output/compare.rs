//! The row that chooses what a step is compared with, and confines and searches its listing.

use std::rc::Rc;

use firlab_api::listing::{Base, ListFunctions, Listing};
use firlab_api::timeline::{Outcome, Step};
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::compiler::use_answer;
use crate::pipeline::LEVELS;

/// The most functions that are offered. Those that the step changed come first.
const FUNCTIONS: usize = 500;

#[derive(PartialEq, Properties)]
pub struct CompareProps {
    pub listing: Listing,
    pub steps: Rc<[Step]>,
    pub is_log: bool,
    pub search: AttrValue,
    pub on_change: Callback<Listing>,
    pub on_search: Callback<AttrValue>,
    /// Enter was pressed in the search.
    pub on_next: Callback<()>,
}

#[component]
pub fn Compare(props: &CompareProps) -> Html {
    let CompareProps { listing, steps, on_change, .. } = props;
    let functions = use_answer(ListFunctions { step: listing.step }).value.unwrap_or_default();
    let is_text = steps.get(listing.step).is_some_and(|step| step.language().is_some());

    let with = |base| Listing { base, ..listing.clone() };
    let mut bases = vec![("the step before".to_owned(), with(Base::Previous))];
    let levels = LEVELS.iter().filter(|_| !props.is_log);
    bases.extend(levels.map(|&level| (level.into(), with(Base::Level(level.into())))));
    let others = steps.iter().enumerate().filter(|&(at, step)| {
        !is_text
            && (matches!(step.outcome, Outcome::Input | Outcome::Changed)
                || listing.base == Base::Step(at))
    });
    bases.extend(others.map(|(at, step)| (format!("{at} {}", step.name), with(Base::Step(at)))));

    let with = |only: Option<&String>| Listing { only: only.cloned(), ..listing.clone() };
    let mut parts = vec![("all".to_owned(), with(None))];
    let changed = functions.iter().filter(|it| it.is_changed).map(|it| (it, " •"));
    let listed = changed.chain(functions.iter().filter(|it| !it.is_changed).map(|it| (it, "")));
    parts.extend(
        listed
            .take(FUNCTIONS)
            .map(|(it, mark)| (format!("{}{mark}", it.name), with(Some(&it.symbol)))),
    );
    if let Some(symbol) = listing.only.as_ref().filter(|_| parts.iter().all(|it| it.1 != *listing))
    {
        parts.push((symbol.clone(), listing.clone()));
    }

    let split = Listing { is_split: !listing.is_split, ..listing.clone() };
    let oninput = props.on_search.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value().into()
    });
    let on_next = props.on_next.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            on_next.emit(())
        }
    };
    html! {
        <div class="compare" role="group" aria-label="Compare and find">
            { select("Against", bases, listing, on_change) }
            { select("Function", parts, listing, on_change) }
            <label>
                <input type="checkbox" checked={listing.is_split} onchange={on_change.reform(move |_| split.clone())} />
                { "Side by side" }
            </label>
            <input type="search" aria-label="Find in this step" placeholder="Find" value={&props.search}
                spellcheck="false" {oninput} {onkeydown} />
        </div>
    }
}

fn select(
    name: &'static str,
    options: Vec<(String, Listing)>,
    chosen: &Listing,
    on_change: &Callback<Listing>,
) -> Html {
    let at = options.iter().position(|(_, listing)| listing == chosen).unwrap_or(0);
    let (names, listings): (Vec<_>, Vec<_>) = options.into_iter().unzip();
    let onchange = on_change.reform(move |event: Event| {
        listings
            [event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize]
            .clone()
    });
    html! {
        <label>
            { name }
            <select aria-label={name} {onchange}>
                // An option that the user has touched no longer heeds `selected`, so its key changes with that.
                for (index, name) in names.iter().enumerate() {
                    <option key={format!("{index} {}", index == at)} selected={index == at}>{ name }</option>
                }
            </select>
        </label>
    }
}
