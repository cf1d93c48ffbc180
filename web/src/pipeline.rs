//! The choice of what to run: one of Flang's levels, or a list of passes.

mod catalogue;
mod command;
mod editor;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use command::CommandView;
pub use editor::Editor;

pub const LEVELS: [&str; 2] = ["-O0", "-O2"];

#[derive(Clone, PartialEq)]
pub struct Choice {
    /// `None` if `own` is chosen.
    pub level: Option<&'static str>,
    /// The user's list of passes, which is kept while a level is chosen.
    pub own: AttrValue,
}

impl Default for Choice {
    fn default() -> Self {
        Self { level: Some(LEVELS[0]), own: AttrValue::default() }
    }
}

impl Choice {
    pub fn restored(level: &str, own: String) -> Self {
        Self { level: LEVELS.into_iter().find(|&known| known == level), own: own.into() }
    }

    /// As the compiler takes it.
    pub fn text(&self) -> String {
        self.level.unwrap_or(&self.own).into()
    }
}

#[derive(PartialEq, Properties)]
pub struct ChooserProps {
    pub choice: Choice,
    /// The passes on show, which a list of one's own starts from.
    pub shown: AttrValue,
    /// No pass was run, so there is no command.
    pub is_log: bool,
    pub error: Option<AttrValue>,
    pub on_change: Callback<Choice>,
}

#[component]
pub fn Chooser(ChooserProps { choice, shown, is_log, error, on_change }: &ChooserProps) -> Html {
    let is_open = use_state(|| false);
    let shows_command = *is_open && !is_log;
    let button = |name: &str, title: String, target: Choice| {
        let pressed = (target.level == choice.level).to_string();
        let onclick = on_change.reform(move |_| target.clone());
        html! { <button {title} aria-pressed={pressed} {onclick}>{ name }</button> }
    };
    let own = if choice.own.trim().is_empty() { shown } else { &choice.own };
    let oninput = on_change.reform(|event: InputEvent| {
        let own = event.target_unchecked_into::<HtmlTextAreaElement>().value().into();
        Choice { level: None, own }
    });
    html! {
        <div class="pipeline">
            <div class="choices" role="group" aria-label="Pipeline">
                for level in LEVELS {
                    { button(level, format!("Flang’s passes at {level}"), Choice { level: Some(level), ..choice.clone() }) }
                }
                { button("Custom", "A list of passes of your own".into(), Choice { level: None, own: own.clone() }) }
            </div>
            <button aria-label="fir-opt command" title="The command that runs these passes in fir-opt"
                aria-expanded={shows_command.to_string()} disabled={*is_log}
                onclick={move |_| is_open.set(!shows_command)}>{ "fir-opt" }</button>
            if choice.level.is_none() {
                <textarea aria-label="Your own pipeline" rows="3" placeholder="e.g. cse,canonicalize"
                    spellcheck="false" autocapitalize="off" value={&choice.own} {oninput}
                    aria-invalid={error.is_some().to_string()} aria-describedby="pipeline-error" />
                <p id="pipeline-error">{ error.clone() }</p>
            }
            if shows_command { <CommandView pipeline={choice.text()} /> }
        </div>
    }
}
