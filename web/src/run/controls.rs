//! The buttons, keys and slider that move through a recorded run.

use std::rc::Rc;

use firlab_api::run::{Motion, Status, Stride, Unit};
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

/// Each stride's key, and the names of its buttons forwards and backwards.
const STRIDES: [(Stride, &str, [&str; 2]); 4] = [
    (Stride::Into, "s", ["Step", "Step back"]),
    (Stride::Over, "n", ["Over", "Back over"]),
    (Stride::Out, "f", ["Out", "Back out"]),
    (Stride::All, "c", ["Continue", "Rewind"]),
];

fn towards(is_backwards: bool, stride: Stride, unit: Unit) -> Motion {
    if is_backwards { Motion::Backwards(stride, unit) } else { Motion::Forwards(stride, unit) }
}

/// The move that a key stands for, unless it is typed into a field.
pub fn motion(event: &KeyboardEvent, unit: Unit) -> Option<Motion> {
    let is_typed =
        event.target_dyn_into::<Element>()?.matches("textarea, select, [type=number]") == Ok(true);
    let is_plain = !(is_typed || event.ctrl_key() || event.meta_key() || event.alt_key());
    let &(stride, ..) =
        STRIDES.iter().find(|row| is_plain && event.key().eq_ignore_ascii_case(row.1))?;
    Some(towards(event.shift_key(), stride, unit))
}

#[derive(PartialEq, Properties)]
pub struct ControlsProps {
    pub status: Rc<Status>,
    pub unit: Unit,
    pub on_move: Callback<Motion>,
    pub on_unit: Callback<Unit>,
    /// The breakpoints.
    pub children: Html,
}

#[component]
pub fn Controls(props: &ControlsProps) -> Html {
    let button = |is_backwards: bool, &(stride, key, names): &(Stride, &str, [&'static str; 2])| {
        let motion = towards(is_backwards, stride, props.unit);
        let keys = format!("{}{}", if is_backwards { "Shift+" } else { "" }, key.to_uppercase());
        html! {
            <button title={keys.clone()} aria-keyshortcuts={keys}
                onclick={props.on_move.reform(move |_| motion.clone())}>{ names[usize::from(is_backwards)] }</button>
        }
    };
    let unit = |unit: Unit, name: &str| {
        html! {
            <button aria-pressed={(props.unit == unit).to_string()}
                onclick={props.on_unit.reform(move |_| unit)}>{ name }</button>
        }
    };
    let oninput = props.on_move.reform(|event: InputEvent| {
        Motion::To(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as u64)
    });
    html! {
        <div class="controls">
            <div class="choices" role="group" aria-label="Backwards">
                { for STRIDES.iter().rev().map(|row| button(true, row)) }
            </div>
            <div class="choices" role="group" aria-label="Forwards">
                { for STRIDES.iter().map(|row| button(false, row)) }
            </div>
            <div class="choices" role="group" aria-label="Step by">
                { unit(Unit::Line, "By line") }{ unit(Unit::Op, "By op") }
            </div>
            <input type="range" aria-label="Time" min="0" max={props.status.furthest.to_string()}
                value={props.status.step.to_string()} {oninput} />
            { props.children.clone() }
        </div>
    }
}
