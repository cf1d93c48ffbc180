//! The blocks of a grid or the threads of a block. A click or their index chooses one.

use std::rc::Rc;

use firlab_api::device::{Activity, WARP};
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The most cells that are drawn along each way.
const WINDOW: u64 = 32;

#[derive(PartialEq, Properties)]
pub struct CellsProps {
    pub name: &'static str,
    pub dims: [u32; 3],
    pub chosen: u64,
    /// Without them, those before the chosen one have ended.
    pub activities: Option<Rc<[Activity]>>,
    pub on_pick: Option<Callback<u64>>,
}

/// How many axes a launch uses.
fn rank(dims: [u32; 3]) -> usize {
    1 + dims.iter().rposition(|&dim| dim > 1).unwrap_or(0)
}

/// `5` or `(5,2)`: an index among `dims`, or those themselves.
pub fn spelt(index: [u32; 3], dims: [u32; 3]) -> String {
    let parts = Vec::from_iter(index[..rank(dims)].iter().map(u32::to_string));
    if parts.len() == 1 { parts.concat() } else { format!("({})", parts.join(",")) }
}

/// The stretch of `0..count` that is drawn, which holds `at`.
fn window(at: u64, count: u64) -> std::ops::Range<u64> {
    let first = at / WINDOW * WINDOW;
    first..count.min(first + WINDOW)
}

#[component]
pub fn Cells(CellsProps { name, dims, chosen, activities, on_pick }: &CellsProps) -> Html {
    let (dims, chosen, sizes) = (*dims, *chosen, dims.map(u64::from));
    let strides = [1, sizes[0], sizes[0] * sizes[1]];
    let index =
        |number: u64| [0, 1, 2].map(|axis| (number / strides[axis] % sizes[axis]) as u32 + 1);
    // One plane is drawn. A single row is folded into rows as long as a warp.
    let (plane, start) = (strides[2], chosen / strides[2] * strides[2]);
    let width = if sizes[1] > 1 { sizes[0] } else { plane.min(WARP.into()) };
    let (columns, rows) = (
        window((chosen - start) % width, width),
        window((chosen - start) / width, plane.div_ceil(width)),
    );
    let drawn = rows.flat_map(|row| columns.clone().map(move |column| row * width + column));
    let drawn = Vec::from_iter(drawn.filter(|&at| at < plane).map(|at| start + at));
    let cell = |&number: &u64| {
        let in_order = if number < chosen { Activity::Ended } else { Activity::Unbegun };
        let class = match activities.as_ref().map_or(in_order, |all| all[number as usize]) {
            _ if number == chosen => "chosen",
            Activity::Unbegun => "unbegun",
            Activity::Ready => "ready",
            Activity::Waiting => "waiting",
            Activity::Ended => "ended",
        };
        html! {
            <span class={classes!("tile", class)} title={format!("{name} {}", spelt(index(number), dims))}
                onclick={on_pick.as_ref().map(|it| it.reform(move |_| number))} />
        }
    };
    let field = |axis: usize| {
        let (now, on_pick) = (index(chosen)[axis], on_pick.clone());
        let is_fixed = on_pick.is_none();
        let onchange = move |event: Event| {
            let typed = event.target_unchecked_into::<HtmlInputElement>().value_as_number() as u64;
            let number = chosen + typed.clamp(1, sizes[axis]) * strides[axis]
                - u64::from(now) * strides[axis];
            on_pick.iter().for_each(|it| it.emit(number));
        };
        html! {
            <input type="number" aria-label={format!("{name} {}", ["x", "y", "z"][axis])} min="1"
                max={dims[axis].to_string()} value={now.to_string()} disabled={is_fixed} {onchange} />
        }
    };
    let count = plane * sizes[2];
    let style = format!("--columns: {}", columns.end - columns.start);
    html! {
        <div>
            <p class="index">
                <strong>{ name }</strong>{ for (0..rank(dims)).map(field) }
                if (drawn.len() as u64) < count { <span class="muted">{ format!("{} of {count} drawn", drawn.len()) }</span> }
            </p>
            <div class={classes!("tiles", on_pick.is_some().then_some("live"))} {style} role="img"
                aria-label={format!("{name} {} of {}", spelt(index(chosen), dims), spelt(dims, dims))}>
                { for drawn.iter().map(cell) }
            </div>
        </div>
    }
}
