//! The breakpoints, and the form that lists and adds them.

use firlab_api::run::Breakpoint;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

#[derive(Clone, Default, PartialEq)]
pub struct Breakpoints {
    all: Vec<Breakpoint>,
    /// The step whose lines those of the IR are.
    step: usize,
}

impl Breakpoints {
    /// Those that hold for a step.
    pub fn of(&self, step: usize) -> Vec<Breakpoint> {
        let holds = |it: &Breakpoint| step == self.step || matches!(it, Breakpoint::Source(_));
        self.all.iter().copied().filter(holds).collect()
    }

    pub fn toggle(&mut self, step: usize, breakpoint: Breakpoint) {
        if let Breakpoint::Ir(_) = breakpoint {
            *self = Self { all: self.of(step), step };
        }
        if self.all.extract_if(.., |it| *it == breakpoint).count() == 0 {
            self.all.push(breakpoint);
        }
    }

    pub fn view(&self, step: usize, on_toggle: &Callback<(usize, Breakpoint)>) -> Html {
        html! { <Form set={self.of(step)} on_toggle={on_toggle.reform(move |it| (step, it))} /> }
    }
}

#[derive(PartialEq, Properties)]
struct FormProps {
    set: Vec<Breakpoint>,
    on_toggle: Callback<Breakpoint>,
}

#[component]
fn Form(FormProps { set, on_toggle }: &FormProps) -> Html {
    let (kind, line) = (use_node_ref(), use_node_ref());
    let add = on_toggle.filter_reform({
        let (kind, line, set) = (kind.clone(), line.clone(), set.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            let (kind, line) =
                (kind.cast::<HtmlSelectElement>()?, line.cast::<HtmlInputElement>()?);
            let number = line.value().parse().ok()?;
            line.set_value("");
            let made = if kind.selected_index() == 0 {
                Breakpoint::Source(number)
            } else {
                Breakpoint::Ir(number)
            };
            Some(made).filter(|made| !set.contains(made))
        }
    });
    let chip = |&breakpoint: &Breakpoint| {
        let name = match breakpoint {
            Breakpoint::Source(line) => format!("line {line}"),
            Breakpoint::Ir(line) => format!("IR line {line}"),
        };
        html! {
            <button type="button" class="chip" aria-label={format!("Remove the breakpoint at {name}")}
                onclick={on_toggle.reform(move |_| breakpoint)}>{ name }</button>
        }
    };
    html! {
        <form class="breakpoints" onsubmit={move |event| _ = add.emit(event)}>
            <select ref={kind} aria-label="Kind of breakpoint">
                <option selected=true>{ "Fortran line" }</option>
                <option>{ "IR line" }</option>
            </select>
            <input ref={line} type="number" min="1" required=true aria-label="Line of breakpoint" />
            <button>{ "Break" }</button>
            { for set.iter().map(chip) }
        </form>
    }
}
