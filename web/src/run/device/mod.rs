//! What a run has had the simulated GPU do: its transfers and launches, and the kernel that it is in.

mod accesses;
mod cells;

use std::rc::Rc;

use firlab_api::device::{Activity, Deed, Device, Event, InspectDevice, Kernel, Launch, Thread};
use firlab_api::run::{Location, Motion};
use yew::prelude::*;

use super::output;
use crate::compiler::use_answer_at;
use crate::descriptor::Card;
use crate::numbers::counted;
use accesses::Accesses;
use cells::{Cells, spelt};

#[derive(PartialEq, Properties)]
pub struct DeviceProps {
    /// Changes whenever the run comes to rest.
    pub moment: u32,
    pub step: u64,
    /// Only a recorded run can go to a launch or a thread.
    pub on_move: Option<Callback<Motion>>,
    pub on_visit: Callback<Location>,
}

#[component]
pub fn DeviceView(props: &DeviceProps) -> Html {
    let opened = use_state_eq(|| None);
    let answer = use_answer_at(InspectDevice { opened: *opened }, props.moment);
    let Some(Some(device)) = answer.value.as_deref() else { return Html::default() };
    let Device { events, launches, transfers, bytes, descriptors, kernel } = device;
    let running = kernel.as_ref().map(|kernel| kernel.running.launch);
    // The list grows as the run goes on, and without keys a launch's button would pass to another.
    let row = |(index, event): (usize, &Event)| {
        let (step, is_open, opened) = (event.step, *opened == Some(event.step), opened.setter());
        html! {
            <li key={index} class={classes!((step > props.step).then_some("ahead"))} aria-current={(running == Some(step)).then_some("step")}>
                { event.location.as_ref().map(|it| output::link(it, &props.on_visit)) }
                { deed(event, props.on_move.as_ref()) }
                if event.has_descriptors {
                    <button class="more" aria-expanded={is_open.to_string()}
                        onclick={move |_| opened.set((!is_open).then_some(step))}>{ "Descriptors" }</button>
                }
            </li>
        }
    };
    let launched = format!("{launches} launch{}", if *launches == 1 { "" } else { "es" });
    let hint = match props.on_move {
        Some(_) => "Choose a launch to see its threads.",
        None => "Debug shows the threads of each launch.",
    };
    html! {
        <section class={classes!("device", answer.stale.then_some("stale"))} aria-label="Device">
            <div>
                <h3>{ "Device" }</h3>
                <p class="muted">{ format!("{launched}, and {} of {}", counted(*transfers, "transfer"), counted(*bytes, "byte")) }</p>
                <ol class="events" aria-label="Transfers and launches">
                    { for events.iter().enumerate().map(row) }
                    if let Some(more @ 1..) = (launches + transfers).checked_sub(events.len() as u64) {
                        <li class="muted">{ format!("and {more} more") }</li>
                    }
                </ol>
            </div>
            <div>
                if let Some(kernel) = kernel { { threads(kernel, props) } }
                else if *launches > 0 { <p class="muted">{ hint }</p> }
            </div>
            if !descriptors.is_empty() {
                <div class="sides-of">
                    for description in descriptors { <Card description={Rc::new(description.clone())} /> }
                </div>
            }
        </section>
    }
}

fn chevrons(Launch { kernel, grid, block, shared }: &Launch) -> String {
    let shared = if *shared == 0 { String::new() } else { format!(", {shared}") };
    format!("{kernel}<<<{}, {}{shared}>>>", spelt(*grid, *grid), spelt(*block, *block))
}

fn deed(event: &Event, on_move: Option<&Callback<Motion>>) -> Html {
    let first = Motion::Thread(Thread { launch: event.step, block: 0, thread: 0 });
    match (&event.deed, on_move) {
        (Deed::Transfer { from, to, bytes }, _) => {
            html! { <span>{ format!("{from} → {to}, {}", counted(*bytes, "byte")) }</span> }
        }
        (Deed::Launch(launch), Some(on_move)) => html! {
            <button onclick={on_move.reform(move |_| first.clone())}><code>{ chevrons(launch) }</code></button>
        },
        (Deed::Launch(launch), None) => html! { <code>{ chevrons(launch) }</code> },
    }
}

fn threads(kernel: &Kernel, DeviceProps { on_move, on_visit, .. }: &DeviceProps) -> Html {
    let Kernel { launch, running, activities, accesses, is_cut } = kernel;
    let running = *running;
    let pick = |choose: fn(Thread, u64) -> Thread| {
        on_move.as_ref().map(|it| it.reform(move |number| Motion::Thread(choose(running, number))))
    };
    html! {
        <>
            <h3><code>{ chevrons(launch) }</code></h3>
            <div class="launch">
                <Cells name="Block" dims={launch.grid} chosen={running.block} activities={None::<Rc<[Activity]>>}
                    on_pick={pick(|it, block| Thread { block, ..it })} />
                <Cells name="Thread" dims={launch.block} chosen={u64::from(running.thread)}
                    activities={Some(Rc::from(&activities[..]))}
                    on_pick={pick(|it, thread| Thread { thread: thread as u32, ..it })} />
            </div>
            <p class="key muted">
                for (class, name) in [("chosen", "this one"), ("ended", "ended"), ("waiting", "waiting"), ("ready", "can go on"), ("unbegun", "not begun")] {
                    <span><span class={classes!("tile", class)} />{ name }</span>
                }
            </p>
            if on_move.is_some() {
                <Accesses accesses={Rc::from(&accesses[..])} thread={running.thread} is_cut={*is_cut} {on_visit} />
            }
        </>
    }
}
