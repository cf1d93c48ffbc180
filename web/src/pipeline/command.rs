//! The `fir-opt` command that runs the chosen passes.

use firlab_api::pipeline::ReadPipeline;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use crate::bridge;
use crate::compiler::use_answer;
use crate::repairs::with_code;

#[derive(PartialEq, Properties)]
pub struct CommandProps {
    pub pipeline: String,
}

#[component]
pub fn CommandView(props: &CommandProps) -> Html {
    let answer = use_answer(ReadPipeline { text: props.pipeline.clone() });
    // The line that was last copied, and whether the browser let it be.
    let copied = use_state(|| None::<(String, bool)>);
    let Some(read) = answer.value else { return Html::default() };
    let Ok(read) = &*read else {
        return html! { <p class="muted">{ "There is no command until the list is mended." }</p> };
    };
    let line = read.command.line.clone();
    let outcome = copied.as_ref().filter(|(copied, _)| *copied == line).map(|&(_, worked)| {
        if worked { "Copied." } else { "The browser would not copy it. Select it, and copy that." }
    });
    let onclick = move |_| {
        let (line, copied) = (line.clone(), copied.clone());
        let copying = JsFuture::from(bridge::copy(&line));
        spawn_local(async move { copied.set(Some((line, copying.await.is_ok()))) });
    };
    html! {
        <div class={classes!("command", answer.stale.then_some("stale"))}>
            <textarea aria-label="The command" rows="3" readonly=true value={read.command.line.clone()} />
            <p><button disabled={answer.stale} {onclick}>{ "Copy" }</button>{ " " }<span role="status">{ outcome }</span></p>
            if !read.command.notes.is_empty() {
                <ul class="muted" aria-label="Left out" tabindex="0">
                    for note in &read.command.notes { <li>{ with_code(note) }</li> }
                </ul>
            }
        </div>
    }
}
