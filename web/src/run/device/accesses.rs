//! The elements that a warp touches at each load and store, drawn over the sectors that they are in.

use std::rc::Rc;

use firlab_api::device::{Access, Request, SECTOR, WARP};
use firlab_api::run::Location;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::numbers::counted;
use crate::repairs::with_code;
use crate::run::output;

#[derive(PartialEq, Properties)]
pub struct AccessesProps {
    pub accesses: Rc<[Access]>,
    pub thread: u32,
    pub is_cut: bool,
    pub on_visit: Callback<Location>,
}

#[component]
pub fn Accesses(AccessesProps { accesses, thread, is_cut, on_visit }: &AccessesProps) -> Html {
    let wanted = use_state_eq(|| 0);
    let rounds = accesses.iter().map(|access| access.rounds.len()).max().unwrap_or(0);
    let round = rounds.saturating_sub(1).min(*wanted);
    let onchange = move |event: Event| {
        let typed = event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize;
        wanted.set(typed.saturating_sub(1));
    };
    let row = |access: &Access| {
        let request = access.rounds.get(round)?;
        let Request { cost, least, .. } = *request;
        let verdict = match (access.space == "shared", cost > least) {
            (true, false) => "no bank conflict".into(),
            (true, true) => format!("a bank conflict: {cost} turns, where {least} would do"),
            (false, false) => format!("coalesced: {}", counted(cost.into(), "sector")),
            (false, true) => format!("{cost} sectors, where {least} would do"),
        };
        Some(html! {
            <li>
                <p>
                    { access.location.as_ref().map(|it| output::link(it, on_visit)) }
                    { format!(" {} ", access.verb) }{ access.subject.as_deref().map(with_code) }
                    { format!(" in {} memory: ", access.space) }
                    <span class={classes!((cost > least).then_some("wasteful"))}>{ verdict }</span>
                </p>
                { sectors(request, (thread % WARP) as u8) }
            </li>
        })
    };
    html! {
        <>
            <p class="index">
                <strong>{ format!("What warp {} touches", thread / WARP + 1) }</strong>
                if rounds > 1 {
                    <label>{ "Round " }<input type="number" min="1" max={rounds.to_string()} value={(round + 1).to_string()} {onchange} /></label>
                    <span class="muted">{ format!("of {}{rounds}", if *is_cut { "the first " } else { "" }) }</span>
                }
            </p>
            if rounds == 0 { <p class="muted">{ "Nothing that other threads can see." }</p> }
            <ol class="accesses" aria-label="Accesses">{ for accesses.iter().filter_map(row) }</ol>
        </>
    }
}

/// Each sector that is touched, as its elements. A gap stands where others lie between two.
fn sectors(request: &Request, own: u8) -> Html {
    let len = request.len.clamp(1, SECTOR);
    let groups = Vec::from_iter(request.lanes.chunk_by(|a, b| a.1 / SECTOR == b.1 / SECTOR));
    let sector = |(at, lanes): (usize, &&[(u8, u32)])| {
        let number = lanes[0].1 / SECTOR;
        let element = |place: u32| {
            let here = Vec::from_iter(lanes.iter().filter(|it| it.1 % SECTOR / len == place));
            let class = here
                .first()
                .map(|_| if here.iter().any(|it| it.0 == own) { "chosen" } else { "touched" });
            let title = here.first().map(|first| {
                let lanes = Vec::from_iter(here.iter().map(|it| (it.0 + 1).to_string()));
                format!("Element {}: lane {}", first.1 / request.len.max(1) + 1, lanes.join(", "))
            });
            html! { <span {class} {title} /> }
        };
        let is_apart = at > 0 && groups[at - 1][0].1 / SECTOR + 1 != number;
        html! {
            <span class={classes!("sector", is_apart.then_some("apart"))}>{ for (0..SECTOR.div_ceil(len)).map(element) }</span>
        }
    };
    let label = format!(
        "{} in {}",
        counted(request.lanes.len() as u64, "lane"),
        counted(groups.len() as u64, "sector")
    );
    html! { <div class="sectors" role="img" aria-label={label}>{ for groups.iter().enumerate().map(sector) }</div> }
}
