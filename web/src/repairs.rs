//! The list of what was mended in a copy of the input before it was read.

use std::rc::Rc;

use firlab_api::input::Repair;
use firlab_api::timeline::Position;
use yew::prelude::*;

/// The most repairs that are listed, and the most places of each.
const LISTED: usize = 200;
const PLACES: usize = 8;

#[derive(PartialEq, Properties)]
pub struct RepairsProps {
    pub repairs: Rc<[Repair]>,
    pub stale: bool,
    pub on_reveal: Callback<Position>,
}

#[component]
pub fn Repairs(props: &RepairsProps) -> Html {
    let place = |&(line, last): &(u32, u32)| {
        let onclick = props.on_reveal.reform(move |_| Position { line, column: 1 });
        let name =
            if line == last { format!("line {line}") } else { format!("lines {line}–{last}") };
        html! { <>{ " " }<button class="place" {onclick}>{ name }</button></> }
    };
    let count = props.repairs.len();
    html! {
        <details class={classes!("problem", "repairs", props.stale.then_some("stale"))} open=true>
            <summary>
                <strong>{ format!("{count} {}", if count == 1 { "repair" } else { "repairs" }) }</strong>
                { ", made on a copy of your text" }
            </summary>
            <ul aria-label="Repairs">
                for repair in props.repairs.iter().take(LISTED) {
                    <li>
                        { with_code(&repair.message) }{ ":" }
                        { for repair.lines.iter().take(PLACES).map(place) }
                        { more(repair.lines.len(), PLACES) }
                    </li>
                }
            </ul>
            { more(count, LISTED) }
        </details>
    }
}

fn more(count: usize, listed: usize) -> Option<String> {
    (count > listed).then(|| format!(" and {} more", count - listed))
}

/// Shows what is between backquotes as code.
pub fn with_code(message: &str) -> Html {
    let part = |(index, part): (usize, &str)| match index % 2 {
        0 => html! { { part } },
        _ => html! { <code>{ part }</code> },
    };
    message.split('`').enumerate().map(part).collect()
}
