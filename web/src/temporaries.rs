//! The **Temporaries** region: what the passes have left of temporaries, copies and calls, and why.

use std::rc::Rc;

use firlab_api::temporaries::{Cost, Kind, Line, Measured, Temporaries};
use firlab_api::timeline::{Place, Position};
use yew::prelude::*;

use crate::numbers::counted;
use crate::repairs::with_code;

#[derive(PartialEq, Properties)]
pub struct TemporariesProps {
    pub list: Rc<Temporaries>,
    /// The place that is on show in the output.
    pub place: Option<Place>,
    pub stale: bool,
    pub on_show: Callback<Place>,
    pub on_reveal: Callback<Position>,
    pub on_more: Callback<()>,
}

#[component]
pub fn TemporariesView(props: &TemporariesProps) -> Html {
    let Temporaries { procedures, total, notes } = &*props.list;
    let lines = procedures.iter().flat_map(|procedure| &procedure.lines);
    let listed: usize = lines.map(|line| line.costs.len()).sum();
    html! {
        <section class={classes!("temporaries", props.stale.then_some("stale"))} aria-label="Temporaries">
            <h2 class="visually-hidden">{ "Temporaries" }</h2>
            for note in notes { <p class="muted">{ with_code(note) }</p> }
            if *total == 0 && notes.is_empty() {
                <p class="muted">{ with_code("No temporaries, copies or calls of `Assign` are left.") }</p>
            }
            for procedure in procedures {
                <h3>{ &procedure.name }</h3>
                for line in &procedure.lines { { view_line(props, line) } }
            }
            if listed < *total {
                <p>
                    <button onclick={props.on_more.reform(|_| ())}>{ "Show more" }</button>
                    <span class="muted">{ format!(" {listed} of {total} are listed.") }</span>
                </p>
            }
        </section>
    }
}

fn view_line(props: &TemporariesProps, line: &Line) -> Html {
    let position = line.costs[0].position;
    // Flang writes absolute paths.
    let short = line.to_string().rsplit(['/', '\\']).next().map(String::from);
    html! {
        <div class="source-line">
            <button class="where" title={format!("{line}; show it in the input")}
                onclick={props.on_reveal.reform(move |_| position)}>{ short }</button>
            <ul>for cost in &line.costs { <li>{ view_cost(props, cost) }</li> }</ul>
        </div>
    }
}

fn view_cost(props: &TemporariesProps, cost: &Cost) -> Html {
    let place = cost.place.clone();
    let is_shown = props.place.as_ref() == Some(&place);
    let kind = classes!("kind", (cost.kind != Kind::RuntimeCall).then_some("memory"));
    html! {
        <button class="cost" aria-current={is_shown.then_some("location")}
            onclick={props.on_show.reform(move |_| place.clone())}>
            <span class={kind}>{ cost.kind.name() }</span>{ " " }
            <span class="size">
                { &cost.size }
                if let Some(measured) = cost.measured { { " " }<span class="measured">{ taken(measured) }</span> }
            </span>{ " " }
            <span class="reason">
                { with_code(&cost.reason) }
                if let Some(kept) = &cost.kept {
                    { " " }
                    <span class="kept">{ with_code(&format!("{} kept it, because {}", kept.pass, kept.reason)) }</span>
                }
            </span>{ " " }
            <span class="by">{ &cost.pass }</span>
        </button>
    }
}

fn taken(Measured { count, bytes }: Measured) -> String {
    match count {
        0 => "In the run: nothing from the heap".into(),
        _ => format!("In the run: {}, {}", counted(count, "allocation"), counted(bytes, "byte")),
    }
}
