//! The parts of the page that change the input: its pane, and the choice of pipeline.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::input::{Input, Message};
use crate::gallery::Gallery;
use crate::pipeline::{Choice, Chooser, Editor};
use crate::problems::Problems;

pub fn chooser(input: &Input) -> Html {
    let passes = input.steps.iter().map(|step| &*step.notation).filter(|it| !it.is_empty());
    // Only a pipeline's errors have no place in the input.
    let error = input.problems.iter().find(|problem| problem.position.is_none());
    html! {
        <Chooser choice={input.choice.clone()} shown={Vec::from_iter(passes).join(",\n")}
            is_log={input.is_log} error={error.map(|problem| problem.message.clone())}
            on_change={input.send.reform(Message::Choose)} />
    }
}

pub fn pipeline_editor(input: &Input) -> Html {
    let on_change = input.send.reform(|own| Message::Choose(Choice { level: None, own }));
    html! {
        if input.choice.level.is_none() {
            <Editor compiler={input.compiler.clone()} text={&input.choice.own} {on_change} />
        }
    }
}

pub fn input_pane(input: &Input) -> Html {
    let send = &input.send;
    let on_file = send.filter_reform(|event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let file = input.files()?.get(0)?;
        // So that choosing the same file again reads it again.
        input.set_value("");
        Some(Message::OpenFile(file))
    });
    html! {
        <div class="pane input-pane">
            <div class="pane-head">
                <h2>{ "Input" }</h2>
                <div class="tools">
                    <label class="button">
                        { "Open file" }
                        <input class="visually-hidden" type="file" onchange={move |it| _ = on_file.emit(it)} />
                    </label>
                    <Gallery on_choose={send.reform(Message::OpenExample)} />
                </div>
            </div>
            <div class="editor" ref={&input.editor_host} />
            <Problems
                problems={input.problems.clone()}
                repairs={input.repairs.clone()}
                status={input.status.clone()}
                unsaved={input.unsaved}
                on_reveal={send.reform(Message::Reveal)}
                on_retry={send.reform(|()| Message::Compile)}
            />
        </div>
    }
}
