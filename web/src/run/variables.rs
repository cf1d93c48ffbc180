//! The calls of a paused run, and for one of them its variables and the picture of one.

use std::rc::Rc;

use firlab_api::run::{Inspect, Motion, Status, Variable};
use firlab_api::timeline::Place;
use yew::prelude::*;

use super::output;
use crate::compiler::use_answer_at;
use crate::descriptor::Card;

const NO_VARIABLES: &str = "No variables are declared here. After cg-rewrite, the IR names none.";

#[derive(PartialEq, Properties)]
pub struct FramesProps {
    pub status: Rc<Status>,
    /// Changes whenever the run comes to rest.
    pub moment: u32,
    pub on_move: Callback<Motion>,
    pub on_follow: Callback<Option<Place>>,
}

#[component]
pub fn Frames(FramesProps { status, moment, on_move, on_follow }: &FramesProps) -> Html {
    // A frame stays chosen until the run moves.
    let chosen = use_state_eq(|| None);
    let (opened, drawn) = (use_state_eq(Vec::<String>::new), use_state_eq(|| None));
    let call = status.stack.iter().find(|call| *chosen == Some((*moment, call.frame)));
    let call = call.or(status.stack.first());
    use_effect_with((call.and_then(|call| call.location.place.clone()), *moment), {
        let on_follow = on_follow.clone();
        move |(place, _)| on_follow.emit(place.clone())
    });
    let frame = call.map_or(0, |call| call.frame);
    let answer = use_answer_at(
        Inspect { frame, opened: (*opened).clone(), drawn: (*drawn).clone() },
        *moment,
    );
    let Some(scope) = answer.value.filter(|_| call.is_some()) else { return Html::default() };

    let row = |variable: &Variable| {
        let Variable { designator, name, depth, ty, value, .. } = variable.clone();
        let (is_open, opened, drawn) =
            (opened.contains(&designator), opened.clone(), drawn.setter());
        let is_drawn = scope.drawn.as_ref().is_some_and(|it| it.title == designator);
        let (draw_label, write_label) =
            (format!("Draw {designator}"), format!("Last write of {designator}"));
        let toggle = {
            let designator = designator.clone();
            move |_| {
                let others = opened.iter().filter(|it| **it != designator);
                opened.set(others.chain((!is_open).then_some(&designator)).cloned().collect());
            }
        };
        html! {
            <tr>
                <th scope="row" style={format!("--depth: {depth}")} class={classes!((!variable.has_parts).then_some("leaf"))}>
                    if variable.has_parts {
                        <button aria-expanded={is_open.to_string()} onclick={toggle}>{ name }</button>
                    } else { { name } }
                </th>
                <td>
                    <span class={classes!("value", (value == "undefined").then_some("undefined"))}>{ value }</span>
                    { " " }<span class="type">{ ty }</span>
                </td>
                <td class="actions">
                    if variable.can_be_drawn {
                        <button aria-label={draw_label} aria-pressed={is_drawn.to_string()}
                            onclick={move |_| drawn.set(Some(designator.clone()))}>{ "Draw" }</button>
                    }
                    if let Some(bytes) = variable.memory.clone() {
                        <button aria-label={write_label}
                            onclick={on_move.reform(move |_| Motion::LastWrite(bytes.clone()))}>{ "Last write" }</button>
                    }
                </td>
            </tr>
        }
    };
    let calls = status.stack.iter().map(|call| {
        let (chosen, choice) = (chosen.setter(), Some((*moment, call.frame)));
        html! {
            <li>
                <button aria-pressed={(call.frame == frame).to_string()} onclick={move |_| chosen.set(choice)}>
                    <code>{ &call.procedure }</code>{ " " }{ output::name(&call.location) }
                </button>
            </li>
        }
    });
    let stale = answer.stale.then_some("stale");
    html! {
        <>
            <section class={classes!("variables", stale)} aria-label="Variables">
                <ol class="calls" aria-label="Calls">
                    { for calls }
                    if status.depth > status.stack.len() {
                        <li class="muted">{ format!("and {} more", status.depth - status.stack.len()) }</li>
                    }
                </ol>
                if scope.variables.is_empty() { <p class="muted">{ NO_VARIABLES }</p> }
                <table><tbody>{ for scope.variables.iter().map(row) }</tbody></table>
            </section>
            if let Some(description) = &scope.drawn {
                <section class={classes!("memory", stale)} aria-label="Memory">
                    <Card description={Rc::new(description.clone())} on_pick={on_move.reform(Motion::LastWrite)} />
                </section>
            }
        </>
    }
}
