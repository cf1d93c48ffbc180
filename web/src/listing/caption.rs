//! The line above a listing: what it shows, and buttons that jump through it.

use firlab_api::listing::{Pattern, Rewrite, Rows, Stops};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::repairs::with_code;

/// Goes to the next of some rows, or to the one before.
pub type Jump = Callback<(Stops, bool)>;

/// The arrows go through the matches of a search, or else what is followed, or else the changes.
pub fn caption(text: Html, rows: &Rows, search: &str, on_jump: &Jump) -> Html {
    let (stops, noun) = match () {
        () if !search.is_empty() => (&rows.matches, "match"),
        () if rows.followed.count > 0 => (&rows.followed, "followed op"),
        () => (&rows.hunks, "change"),
    };
    let jump = |forward: bool, word: &str, arrow: &str| {
        let (name, stops) = (format!("{word} {noun}"), stops.clone());
        let onclick = on_jump.reform(move |_| (stops.clone(), forward));
        html! { <button class="arrow" aria-label={name.clone()} title={name} {onclick}>{ arrow }</button> }
    };
    html! {
        <>
            { text }
            if !search.is_empty() {
                <span role="status">{ format!("{} found", stops.count) }</span>
            } else if rows.hunks.count > 0 {
                <span class="added" title="Lines added">{ format!("+{}", rows.added) }</span>
                <span class="removed" title="Lines removed">{ format!("−{}", rows.removed) }</span>
            }
            if stops.count > 0 {
                { jump(false, "Previous", "↑") }
                { jump(true, "Next", "↓") }
            }
        </>
    }
}

pub fn of_rewrite(Rewrite { pattern, op, function, remains, .. }: &Rewrite) -> Html {
    html! {
        <p>
            <strong>{ &pattern.name }</strong>
            if let Some(op) = op.as_ref().filter(|op| !pattern.name.ends_with(*op)) { { " on " }<code>{ op }</code> }
            { " in " }<code>{ function }</code>{ ". " }{ explanation(pattern) }
            if remains.is_some() && pattern.name.starts_with("lower ") { { " The marked op stays until its users are lowered." } }
        </p>
    }
}

pub fn explanation(Pattern { summary, why, .. }: &Pattern) -> Html {
    with_code(&why.as_ref().map_or_else(|| summary.clone(), |why| format!("{summary} Why: {why}.")))
}

/// Steps through a pass's rewrites. `wanted` is ahead of `rewrite` until its answer comes.
pub fn stepper(rewrite: &Rewrite, wanted: usize, on_choose: &Callback<usize>) -> Html {
    let last = rewrite.total - 1;
    let at = wanted.min(last);
    let button = |name: &'static str, arrow: &str, target: usize| {
        html! {
            <button class="arrow" aria-label={name} title={name} aria-disabled={(target == at).to_string()}
                onclick={on_choose.reform(move |_| target)}>{ arrow }</button>
        }
    };
    let oninput = on_choose.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize - 1
    });
    html! {
        <div class="caption stepper" role="group" aria-label="Rewrites">
            { button("Previous rewrite", "←", at.saturating_sub(1)) }
            { button("Next rewrite", "→", (at + 1).min(last)) }
            <input type="range" aria-label="Rewrite" min="1" max={rewrite.total.to_string()} value={(at + 1).to_string()} {oninput} />
            <span role="status">{ format!("{} of {}", rewrite.index + 1, rewrite.total) }</span>
        </div>
    }
}
